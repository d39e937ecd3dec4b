import type { AppExamples, Call, Example } from "../../confined/examples.ts";
import { type Client, resultOf } from "../harness/clients.ts";
import type { Task } from "../harness/load.ts";
import { OUTCOMES } from "./outcomes.ts";

const SMALL_PAGE = 5;
/** An upload needs a web address, which stdio lacks, and a user may have only a few open. */
const UPLOADS = /upload_file$|^send_chosen_file$/;

interface ListedTool {
  name: string;
  annotations: { readOnlyHint: boolean };
  inputSchema: { properties?: { limit?: { maximum?: number } } };
}

export interface Case {
  label: string;
  /** Whether the same call can be made again and again. */
  repeatable: boolean;
  httpOnly?: boolean;
  /** Does whatever must come first, and gives the call to time. */
  prepare(client: Client): Promise<Task>;
}

/** One case for each tool, or two for a tool with pages: a small page and its largest. */
export function casesOf(listed: ListedTool[], examples: AppExamples["examples"]): Case[] {
  const unlisted = Object.keys(examples).filter((name) => !listed.some((tool) => tool.name === name));
  if (unlisted.length > 0) throw new Error(`The server does not list ${unlisted.join(", ")}: check its settings`);
  return listed.flatMap(({ name, annotations, inputSchema }) => {
    const example = examples[name];
    if (!example) throw new Error(`${name} has no example: add one to its app's test/examples.ts`);
    const largest = inputSchema.properties?.limit?.maximum;
    return (largest && annotations.readOnlyHint ? [SMALL_PAGE, largest] : [undefined]).map((limit) => ({
      label: limit ? `\`${name}\`, limit ${limit}` : `\`${name}\``,
      repeatable: annotations.readOnlyHint && !UPLOADS.test(name),
      httpOnly: UPLOADS.test(name),
      prepare: preparer(name, example, limit),
    }));
  });
}

/** Each runs once a round, because a few large batches use up the drafts that one user may have. */
export function largeCases(examples: AppExamples["largeExamples"] = []): Case[] {
  return examples.map(({ name, size, example }) => ({
    label: `\`${name}\`, ${size}`,
    repeatable: false,
    prepare: preparer(name, example),
  }));
}

/** Makes a call of one tool that throws unless its text reports the work as done. */
export function preparer(name: string, example: Example, limit?: number): Case["prepare"] {
  const outcome = OUTCOMES[name];
  if (!outcome) throw new Error(`${name} has no expected outcome: add one to outcomes.ts`);
  return async (client) => {
    const args = typeof example === "function" ? await example({ call: callerOf(client) }) : example;
    const send = client.prepare("tools/call", { name, arguments: limit ? { ...args, limit } : args });
    return async () => {
      const { text } = resultOf(await send()).content[0];
      if (!outcome.test(text)) throw new Error(`${name} did not do its work: ${text.slice(0, 600)}`);
    };
  };
}

export function callerOf(client: Client): Call {
  return async (name, args = {}) => {
    const { content, structuredContent } = resultOf(await client.prepare("tools/call", { name, arguments: args })());
    return { text: content[0].text, data: structuredContent };
  };
}
