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
  read(variables: Record<string, string>, context: Context): Promise<string | undefined> | string | undefined;
}
