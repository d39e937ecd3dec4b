/** A record's stored text, which carries the version of its format. */
export function encodeRecord(version: number, value: unknown): string {
  return JSON.stringify({ v: version, value });
}

/** Throws on a record of another version, so that it is never misread. */
export function decodeRecord<T>(kind: string, version: number, text: string): T {
  const { v, value } = JSON.parse(text) as { v: number; value: T };
  if (v !== version) throw new Error(`A ${kind} record has format version ${v}, not ${version}`);
  return value;
}
