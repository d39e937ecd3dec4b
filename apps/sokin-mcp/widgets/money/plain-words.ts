import { codeInWords, dateTime, money, textOf } from "@fintech-mcp/cards";

const QUOTED = /(“(?:\\.|[^”])*”)/;

/**
 * A sentence from the server, which writes for a model too, with its dates, sums and codes as the rest of a card has
 * them. What stands in curly quotes is someone else's text, and only loses its escapes.
 */
export function plainWords(sentence: string): string {
  return sentence
    .split(QUOTED)
    .map((part) => (part.startsWith("“") ? part : restyle(part)).replace(/\\(.)/g, "$1"))
    .join("");
}

function restyle(text: string): string {
  return text
    .replace(/ \(category: \w+\)/g, "")
    .replace(/(?<=^| )\d{4}-\d\d-\d\dT[\d:]+\+00:00/g, dateTime)
    .replace(/(?<= on )\d{4}-\d\d-\d\d/g, (day) =>
      new Date(day).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" }),
    )
    .replace(/(?<=^|[ (])(\d+(?:\.\d+)?) ([A-Z]{3})\b/g, (_, value, currency) => money(value, currency))
    .replace(/(?<=[Pp]urpose:? )[A-Z][A-Z_]+\b/g, (code) => `“${codeInWords(code)}”`)
    .replace(/API error \(\d+\):(?= $)/, "Sokin answered:")
    .replaceAll(" -> ", " to ");
}

/** A result's first sentence, which says what happened. The rest and the prefix are for a model. */
export function firstSentence(result: Parameters<typeof textOf>[0]): string {
  const [sentence = ""] = /^(?:“[^”]*”|\.(?=\S)|[^.\n])*\.?/.exec(textOf(result)) ?? [];
  const text = plainWords(sentence.replace(/^Error: /, ""));
  return text.charAt(0).toUpperCase() + text.slice(1);
}
