import { forTest } from "@fintech-mcp/test-support/for-test";
import { until } from "@fintech-mcp/test-support/until";
import { describe, expect, it } from "vitest";
import { mount } from "../../src/http/mount.ts";
import { connect, rpc, serveSandbox } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";

const TEXT = `\uFEFF${'"a\\b",日本,😀\r\n'.repeat(500)}`;
const BYTES = Buffer.from(TEXT);
const HEADERS = { authorization: "Bearer sandbox-owner", "content-type": "application/json" };

/** The fixture, with a resource that comes seven bytes at a time, so that characters are split. */
function streaming() {
  const seen = { bytes: 0, isCancelled: false };
  const read = ({ id }) => {
    let at = 0;
    const source = {
      pull(controller) {
        if (id === "broken" && at > 2000) throw new Error("The store has gone");
        if (at >= BYTES.length) return controller.close();
        controller.enqueue(BYTES.subarray(at, at + 7));
        at += 7;
        seen.bytes = at;
      },
      cancel() {
        seen.isCancelled = true;
      },
    };
    return new ReadableStream(source, { highWaterMark: 0 });
  };
  const resource = { uri: "long://{id}", name: "long", title: "", description: "", mimeType: "text/csv", read };
  return { seen, served: { ...app, resources: [resource] } };
}

const reading = (uri, id = 1) => ({ ...rpc("resources/read", { uri }), id });
const request = (url, body, accept) =>
  new Request(`${url}/mcp`, { method: "POST", body: JSON.stringify(body), headers: { ...HEADERS, accept } });

it.each(["handshake", "stateless"])("reaches a client of the %s era whole", async (era) => {
  const server = await forTest(serveSandbox(streaming().served));
  const { sdk } = await forTest(connect(server.url, { era }));
  expect((await sdk.readResource({ uri: "long://a" })).contents).toMatchObject([{ text: TEXT }]);
});

describe.each(["application/json", "text/event-stream"])("as %s", (accept) => {
  it("is put in its place in a batch, and breaks the reply off when its source fails", async () => {
    const { url } = await forTest(serveSandbox(streaming().served));
    const batch = await fetch(request(url, [reading("long://a"), reading("long://b", 2)], accept));
    expect((await batch.text()).split(JSON.stringify(TEXT))).toHaveLength(3);
    await expect(fetch(request(url, reading("long://broken"), accept)).then((reply) => reply.text())).rejects.toThrow();
  });

  it("is read no faster than a mounted server's client reads", async () => {
    const { seen, served } = streaming();
    const environment = { PUBLIC_URL: "http://localhost", LOG_LEVEL: "silent" };
    const server = await forTest(mount(served, { mode: "sandbox", environment }));
    const reader = (await server.fetch(request("http://localhost", reading("long://a"), accept))).body.getReader();
    for (let count = 0; count < 5; count++) await reader.read();
    await server.fetch(request("http://localhost", rpc("ping"), accept));
    expect(seen.bytes).toBeLessThan(100);
    await reader.cancel();
    await until("the source is let go", async () => seen.isCancelled);
  });
});
