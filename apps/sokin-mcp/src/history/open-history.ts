import { StoreError } from "@fintech-mcp/draft-gate/store";
import { ListLostError } from "@fintech-mcp/pagination";
import { knownFacts } from "../provider/accounts.ts";
import { isUnavailable } from "../provider/errors.ts";
import { type InstructionOwner, listInstructions } from "../provider/instructions.ts";
import { History, type HistoryContext, type Patience } from "./history.ts";

const MAX_RESTARTS = 3;

/** Asks one question of a history. It may be asked again from the start, so it must only read. */
type AskHistory = <Answer>(question: (history: History) => Promise<Answer>) => Promise<Answer>;

/**
 * Starts reading now, once, however many questions follow. If the history is lost meanwhile it is read again, and if
 * Redis fails it is read into this process.
 */
export function openHistory(context: HistoryContext, owner: InstructionOwner, patience: Patience): AskHistory {
  const { histories } = context;
  let history = new History(context, owner, histories.shared(owner), patience);
  return async (question) => {
    for (let restarts = 0; ; restarts++) {
      const used = history;
      try {
        return await question(used);
      } catch (error) {
        const hasStoreFailed = error instanceof StoreError;
        if (!(hasStoreFailed || error instanceof ListLostError) || restarts === MAX_RESTARTS) throw error;
        if (history !== used) continue;
        context.log.warn({ err: error }, "the stored history could not be used");
        history = new History(context, owner, histories[hasStoreFailed ? "local" : "shared"](owner), patience);
      }
    }
  };
}

/**
 * The history that holds an account's instructions: its corporate's, or its own for a login that may list only the
 * account. Its rows still have to be picked out. `corporate` spares a request where the caller already knows it.
 */
export function openAccountHistory(
  context: HistoryContext,
  ccaReference: string,
  patience: Patience,
  corporate?: string,
): AskHistory {
  const knownCorporate = (): string | undefined => corporate ?? knownFacts(context, ccaReference)?.corporateReference;
  async function ofCorporate(): Promise<AskHistory | undefined> {
    const corporateReference =
      knownCorporate() ?? (await listInstructions(context, { ccaReference, limit: 1 })).data[0]?.corporateReference;
    if (!corporateReference) return undefined;
    const ask = openHistory(context, { corporateReference }, patience);
    // Any other failure is for the questions to meet.
    const isRefused = await ask(({ listed }) => listed).then(() => false, isUnavailable);
    return isRefused ? undefined : ask;
  }
  let opened: Promise<AskHistory> | undefined;
  const start = (): Promise<AskHistory> =>
    (opened ??= ofCorporate().then((ask) => ask ?? openHistory(context, { ccaReference }, patience)));
  // Otherwise it waits for a question, by when the caller has usually looked the corporate up. It may also never ask.
  if (knownCorporate()) start().catch(() => undefined);
  return async (question) => (await start())(question);
}
