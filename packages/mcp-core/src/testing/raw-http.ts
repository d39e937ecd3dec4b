import { request } from "undici";

export interface RawReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
  /** The JSON body, or the last event of a stream. */
  // biome-ignore lint/suspicious/noExplicitAny: a test reaches into whichever message it expects
  message: any;
}

export function rpc(method: string, params?: object, id: string | number = 1): object {
  return { jsonrpc: "2.0", id, method, params };
}

/** One POST with no client in between. A string body is sent as it is, and an `undefined` header is left out. */
export async function post(
  url: string,
  body: unknown,
  headers: Record<string, string | undefined> = {},
): Promise<RawReply> {
  const response = await request(url, {
    method: "POST",
    body: typeof body === "string" ? body : JSON.stringify(body),
    headers: {
      authorization: "Bearer sandbox-owner",
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
  });
  const text = await response.body.text();
  return { status: response.statusCode, headers: response.headers, text, message: lastMessage(text) };
}

export function lastMessage(text: string): RawReply["message"] {
  const json = /^[[{]/.test(text) ? text : [...text.matchAll(/^data: ([^\n]+)/gm)].at(-1)?.[1];
  return json && JSON.parse(json);
}
