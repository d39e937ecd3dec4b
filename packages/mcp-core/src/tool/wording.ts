type Part = string | false | null | undefined;

/**
 * The form of a noun that goes with a count.
 * @example plural(2, "entry", "entries") // "entries"
 */
export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/**
 * A count with its noun.
 * @example counted(1, "card") // "1 card"
 */
export function counted(count: number, one: string, many?: string): string {
  return `${count} ${plural(count, one, many)}`;
}

/** Joins the parts that apply with spaces. */
export function sentences(...parts: Part[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Joins the parts that apply with blank lines. */
export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n\n");
}
