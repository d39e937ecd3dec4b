import { post, signIn } from "@fintech-mcp/mcp-core/testing";
import { APPS, withConfinedServer } from "../confined/server.ts";
import { HELLO, wireRequest } from "../confined/wire.ts";
import { type Figure, MAX_RESIDENT_MB, type SoakCase } from "./case.ts";

const CONNECTIONS = 16;
const SAMPLES = 10;
/** Code is still being loaded and compiled during the first samples. */
const WARM_UP_SAMPLES = 2;
/** Over 200,000 calls this is 20 bytes a call, which is less than any object that could be left behind. */
const MAX_GROWTH_MB = 3;

interface ServedTool {
  name: string;
  inputSchema: { required?: string[] };
  annotations: { readOnlyHint: boolean };
}

/** Calls one server with an OAuth token in both eras, checks every reply, and watches the server's memory. */
function soak(app: string, calls: number): Promise<Figure[]> {
  return withConfinedServer(app, async (server) => {
    const authorization = `Bearer ${(await signIn(server.url)).accessToken}`;
    const send = ([body, headers]: ReturnType<typeof wireRequest>): ReturnType<typeof post> =>
      post(`${server.url}/mcp`, body, { ...headers, authorization });
    const tools: ServedTool[] = (await send(wireRequest("handshake", "tools/list"))).message.result.tools;
    const read = tools.find((tool) => tool.annotations.readOnlyHint && !tool.inputSchema.required?.length);
    const write = tools.find((tool) => !tool.annotations.readOnlyHint);

    async function call(index: number): Promise<void> {
      const era = index % 4 === 0 ? "stateless" : "handshake";
      // One call in 19 is refused, and is audited where there are write tools. One in 101 also opens a session.
      const isBad = index % 19 === 0;
      const params = isBad ? { name: (write ?? read)?.name, arguments: { [`a${index}`]: 1 } } : { name: read?.name };
      if (index % 101 === 0) await send(wireRequest("handshake", "initialize", HELLO));
      const { message, text } = await send(wireRequest(era, "tools/call", params));
      if (Boolean(message.error ?? message.result.isError) !== isBad) throw new Error(`Call ${index} got: ${text}`);
    }

    const usedMb: number[] = [];
    let made = 0;
    let peakMb = 0;
    while (usedMb.length < SAMPLES) {
      const target = Math.round((calls * (usedMb.length + 1)) / SAMPLES);
      await Promise.all(
        Array.from({ length: CONNECTIONS }, async () => {
          while (made < target) await call(made++);
        }),
      );
      const { heapUsed, external, peakRss } = await server.memory();
      usedMb.push((heapUsed + external) / 2 ** 20);
      peakMb = peakRss / 2 ** 20;
    }
    const used = usedMb.slice(WARM_UP_SAMPLES - 1);
    // The lower of two neighbours, so that a buffer which was in use at one sample is not taken for a leak.
    const [first, last] = [Math.min(...used.slice(0, 2)), Math.min(...used.slice(-2))];
    return [
      { name: `${app}, in use after ${calls} calls`, value: last, unit: "MB" },
      { name: `${app}, growth after warm-up`, value: last - first, unit: "MB", max: MAX_GROWTH_MB },
      { name: `${app}, most resident`, value: peakMb, unit: "MB", max: MAX_RESIDENT_MB },
    ];
  });
}

export const steadyCalls: SoakCase = {
  name: "steady-calls",
  async run({ isShort, calls }) {
    const figures: Figure[] = [];
    for (const app of isShort ? ["sokin-mcp"] : APPS) figures.push(...(await soak(app, calls)));
    return figures;
  },
};
