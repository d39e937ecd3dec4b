/** A decimal string as a whole count of minor units, with nothing of the servers' arithmetic. */
export function minor(decimal: string | undefined, places = 2): number {
  const [whole = "", fraction = ""] = (decimal ?? "0").split(".");
  return Number(whole + fraction.padEnd(places, "0")) + 0;
}

type Report = { incomplete?: { continuation?: string } };

/** Every result of a question that may take several calls. */
export async function everyPart<Data extends Report>(ask: (continuation?: string) => Promise<Data>): Promise<Data[]> {
  const parts = [await ask()];
  for (let next = parts[0]?.incomplete?.continuation; next; next = parts.at(-1)?.incomplete?.continuation) {
    parts.push(await ask(next));
  }
  return parts;
}

/** What a balance line's opening figure and steps lead to, in minor units. */
export function ledTo(line: Record<string, string>, places = 2): number {
  const added = ["opening", "in", "conversion", "ownTransfer", "unknown", "unlisted"];
  return added.reduce((total, name) => total + minor(line[name], places), -minor(line.out, places));
}
