import { NOTE_KINDS, type ShownNote } from "./batch-schema.ts";

/** Something to say of one line, or of the batch. Outside text in it has been through `quote` or `inline`. */
export interface Note {
  kind: ShownNote["kind"];
  line?: number;
  /** One of a few fixed sentences, so that any number of rows can share it. */
  gist: string;
  detail?: string;
}

/** Says each thing once, with its lines. Past a budget, details give way to their gist, so that no line goes unnamed. */
export function groupNotes(notes: Note[], detailBytes: number): { notes: ShownNote[]; isAbridged: boolean } {
  const groups = new Map<string, { kind: Note["kind"]; lines: number[] }>();
  const rank = ({ kind }: Note): number => NOTE_KINDS.indexOf(kind);
  let bytesLeft = detailBytes;
  for (const { kind, line, gist, detail } of notes.toSorted((a, b) => rank(a) - rank(b))) {
    let message = detail ? `${gist} ${detail}` : gist;
    if (detail && !groups.has(message)) {
      bytesLeft -= Buffer.byteLength(message);
      if (bytesLeft < 0) message = `${gist} There is no room for the details.`;
    }
    const group = groups.get(message) ?? { kind, lines: [] };
    if (line !== undefined) group.lines.push(line);
    groups.set(message, group);
  }
  return {
    notes: [...groups].map(([message, { kind, lines }]) => ({ kind, lines: ranges(lines) || undefined, message })),
    isAbridged: bytesLeft < 0,
  };
}

/** As in `2-9, 12`. */
export function ranges(lines: number[]): string {
  const present = new Set(lines);
  const starts = [...present].filter((line) => !present.has(line - 1)).sort((a, b) => a - b);
  return starts
    .map((start) => {
      let end = start;
      while (present.has(end + 1)) end++;
      return end === start ? `${start}` : `${start}-${end}`;
    })
    .join(", ");
}
