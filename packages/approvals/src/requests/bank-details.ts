import type { BankDetail, GateContext } from "@fintech-mcp/mcp-core/attempts";
import type { Engine } from "../engine.ts";
import { requestOf, saveRequest } from "./request-record.ts";

/** Each costs a request to the provider, in the call that asks for approval. */
const MAX_PAYEES = 20;

/** A requester with no grant cannot be acted for later, so what the approver may want to see is read now, and sealed. */
export async function keepBankDetails(engine: Engine, context: GateContext, id: string): Promise<void> {
  const { gate, sealer, options } = engine;
  const read = options.bankDetails;
  if (!read || context.call.caller.grantId) return;
  try {
    const { items, drafts } = await gate.inspect(({ tx, find }) => {
      const request = requestOf(tx, id);
      const items = request?.bankDetails ? [] : (request?.items.filter(({ review }) => review.payee) ?? []);
      return { items, drafts: items.map(({ key }) => find(key)) };
    });
    const byPayee = new Map<string, Promise<BankDetail[] | undefined>>();
    const entries = await Promise.all(
      items.map(async ({ key, review }, index) => {
        const [payee, draft] = [JSON.stringify([review.payee, review.destinations]), drafts[index]];
        if (draft && !byPayee.has(payee) && byPayee.size < MAX_PAYEES) byPayee.set(payee, read(draft, context));
        return [key, await byPayee.get(payee)] as const;
      }),
    );
    if (entries.length === 0) return;
    const bankDetails = await sealer.seal("bank details", Object.fromEntries(entries));
    await gate.inspect(({ tx }) => {
      const request = requestOf(tx, id);
      if (request) saveRequest(tx, { ...request, bankDetails });
    });
  } catch (err) {
    context.call.log.warn({ err, request: id }, "bank details were not kept for the approver");
  }
}
