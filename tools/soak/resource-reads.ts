import { wireRequest } from "../confined/wire.ts";
import type { SoakCase } from "./case.ts";
import { stallReaders, unread } from "./stalled-readers.ts";

const HEADERS = { authorization: "Bearer sandbox-owner", "content-type": "application/json" };

export const resourceReads: SoakCase = {
  name: "resource-reads",
  run: (size) =>
    stallReaders(size, {
      count: 80,
      ask({ serverUrl, resourceUri: uri }, index) {
        const [body, headers] = wireRequest(index % 2 ? "stateless" : "handshake", "resources/read", { uri });
        return unread(`${serverUrl}/mcp`, { ...headers, ...HEADERS }, body);
      },
      fileIn(_status, body) {
        const { result, error } = JSON.parse(body.toString());
        if (error && error.code !== -32000) throw new Error(`A read got: ${body}`);
        return result && Buffer.from(result.contents[0].text);
      },
    }),
};
