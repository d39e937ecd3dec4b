import { signIn } from "@fintech-mcp/mcp-core/testing";
import { freePort } from "@fintech-mcp/test-support/ports";
import { httpClient, resultOf, stdioClient } from "../harness/clients.ts";
import { figure, median, section } from "../harness/figures.ts";
import type { Part, Target } from "../harness/part.ts";
import { startProgram } from "../harness/programs.ts";
import { scoped } from "../harness/scope.ts";
import { buildPeer, type Environment, openComparison, SOKIN, startHttp } from "../harness/servers.ts";

const TRANSPORTS = ["stdio", "HTTP"] as const;
type Transport = (typeof TRANSPORTS)[number];

interface Times {
  firstReplyMs: number;
  listedMs: number;
}

/** From spawning a process to its answer to `initialize`, and on to its tool list. */
export const startUp: Part = ({ rounds }) =>
  scoped(async (keep) => {
    // A token is good only at the address that issued it, so every start takes the same port.
    const settings = { ...(await openComparison(keep, "sokin-mcp")).settings, PORT: String(await freePort()) };
    const { accessToken } = await scoped(async (keep) => signIn((await startHttp(keep, SOKIN.HTTP, settings)).url));
    const sdk = async (bundled: boolean): Promise<typeof SOKIN> => ({
      stdio: await buildPeer("sdk-1-stdio", bundled),
      HTTP: await buildPeer("sdk-1-sessions", bundled),
    });
    const runners = [
      { name: "**sokin-mcp**", args: SOKIN },
      { name: "SDK 1.x", args: await sdk(false) },
      { name: "SDK 1.x, bundled and minified", args: await sdk(true) },
    ].map((runner) => ({ ...runner, times: { stdio: [] as Times[], HTTP: [] as Times[] } }));

    for (let round = 0; round < 2 * rounds - 1; round++) {
      for (const transport of TRANSPORTS) {
        for (const { args, times } of runners) {
          times[transport].push(await timeStart(transport, args[transport], settings, accessToken));
        }
      }
    }

    const ms = (runner: number, transport: Transport, step: keyof Times): number =>
      median(runners[runner]?.times[transport].map((times) => times[step]) ?? []);
    const targets = TRANSPORTS.map((transport): Target => {
      const [own, peer] = [ms(0, transport, "firstReplyMs"), ms(1, transport, "firstReplyMs")];
      return {
        measure: `Start to first reply on ${transport} against SDK 1.x`,
        target: "no slower",
        measured: `${figure(own)} ms against ${figure(peer)}`,
        holds: own <= peer,
      };
    });
    const headers = TRANSPORTS.flatMap((transport) => [
      `${transport}: first reply, ms`,
      `${transport}: tools listed, ms`,
    ]);
    const rows = runners.map(({ name }, at) => [
      name,
      ...TRANSPORTS.flatMap((transport) => [ms(at, transport, "firstReplyMs"), ms(at, transport, "listedMs")]).map(
        (value) => figure(value),
      ),
    ]);
    return { sections: [section("Start-up", ["Server", ...headers], rows)], targets };
  });

function timeStart(transport: Transport, args: string[], settings: Environment, token: string): Promise<Times> {
  return scoped(async (keep) => {
    const startedAt = performance.now();
    let firstReplyMs = 0;
    const onFirstReply = (): void => {
      firstReplyMs = performance.now() - startedAt;
    };
    const client = keep(
      transport === "stdio"
        ? await stdioClient(keep(startProgram(args, settings)), onFirstReply)
        : await httpClient((await startHttp(keep, args, settings)).url, "handshake", token, onFirstReply),
    );
    const reply = await client.prepare("tools/list")();
    const listedMs = performance.now() - startedAt;
    if (resultOf(reply).tools.length === 0) throw new Error(`${args[0]} listed no tool`);
    return { firstReplyMs, listedMs };
  });
}
