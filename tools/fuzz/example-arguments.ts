import { type Arguments, type Call, loadExamples } from "../confined/examples.ts";

/**
 * Arguments with which a tool succeeds, from the app's own test examples, after any calls that must come first. Gives
 * nothing when those calls fail, as they may once the fuzzer has changed the data.
 */
export async function exampleSource(
  app: string,
  call: Call,
): Promise<(tool: string) => Promise<Arguments | undefined>> {
  const { examples } = await loadExamples(app);
  let count = 0;
  // With the same reference, every payment after the first would be stopped as a duplicate.
  const fresh = (args: Arguments = {}): Arguments =>
    JSON.parse(JSON.stringify(args), (name, value) => (name === "sender_reference" ? `F${count++}` : value));
  return async (tool) => {
    const example = examples[tool];
    if (typeof example !== "function") return fresh(example);
    return example({ call: (name, args) => call(name, fresh(args)) }).catch(() => undefined);
  };
}
