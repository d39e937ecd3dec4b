import { buffer } from "node:stream/consumers";
import type { Exchange } from "./call.ts";

/** A stream of UTF-8 is for a text too long to hold. */
type Text = string | ReadableStream<Uint8Array>;

export interface Resource<Context = unknown> {
  /** A fixed URI, or a template such as `statement://{id}`. */
  uri: string;
  name: string;
  title: string;
  description: string;
  mimeType: string;
  /** Sent as `_meta`, both in the list and with the contents. */
  meta?: Record<string, unknown>;
  /** The text, or `undefined` for "not found". */
  read(variables: Record<string, string>, context: Context): Promise<Text | undefined> | Text | undefined;
}

/** What to give an SDK for a text. Only HTTP can stream one, and stdio has a single user. */
export async function wireText(text: Text, { standIn }: Exchange): Promise<string> {
  return typeof text === "string" ? text : (standIn?.(text) ?? (await buffer(text)).toString());
}
