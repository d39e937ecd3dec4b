import { inline, quote, ToolError } from "@fintech-mcp/mcp-core";
import { collect } from "@fintech-mcp/pagination";
import type { PaymentContext } from "../../payments/context.ts";
import { fold } from "../../payments/order.ts";
import { type Payee, payeeSource } from "../../provider/beneficiaries.ts";
import { unlessUnavailable } from "../../provider/errors.ts";

const MAX_PAGES = 100;
const MAX_NAMED = 3;

export interface PayeeDirectory {
  has(written: string): boolean;
  /** The reference of the one payee that every cell fits. Anything less certain is refused. */
  resolve(cells: string[]): string;
}

/** Without the whole list no name is known to be unique, so every cell is then taken as a reference. */
export async function readDirectory(context: PaymentContext, corporate: string | undefined): Promise<PayeeDirectory> {
  const list = corporate
    ? await unlessUnavailable(collect(payeeSource(context, corporate), { maxPages: MAX_PAGES }))
    : undefined;
  if (list?.complete) return directoryOf(list.rows.filter(({ status }) => status !== "deleted"));
  return {
    has: () => false,
    resolve([first = "", second]) {
      if (second === undefined) return first;
      throw new ToolError("The list of payees could not be read in full, so give only the payee's reference.");
    },
  };
}

function directoryOf(payees: Payee[]): PayeeDirectory {
  const byWriting = new Map<string, Payee[]>();
  for (const payee of payees) {
    for (const writing of new Set([fold(payee.externalReference), fold(payee.displayName)])) {
      byWriting.set(writing, [...(byWriting.get(writing) ?? []), payee]);
    }
  }

  function matching(cell: string): Payee[] {
    const wanted = fold(cell);
    const found = byWriting.get(wanted);
    if (found) return found;
    const near = [...byWriting].flatMap(([writing, each]) => (writing.includes(wanted) ? each : []));
    const hint = near.length > 0 ? ` Did you mean ${named([...new Set(near)])}?` : "";
    throw new ToolError(`No payee has the reference or name ${quote(cell, 60)}. Use a saved payee's reference.${hint}`);
  }

  return {
    has: (written) => byWriting.has(fold(written)),
    resolve(cells) {
      const fits = cells.map(matching).reduce((some, others) => some.filter((payee) => others.includes(payee)));
      const [only] = fits;
      if (only && fits.length === 1) return only.externalReference;
      const given = cells.map((cell) => quote(cell, 60)).join(" and ");
      throw new ToolError(
        only
          ? `${given} fits ${fits.length} payees: ${named(fits)}. Give the right one's reference instead.`
          : `${given} are different payees. Correct one of them.`,
      );
    },
  };
}

function named(payees: Payee[]): string {
  const shown = payees
    .slice(0, MAX_NAMED)
    .map(({ externalReference, displayName }) => `${inline(externalReference)} ${quote(displayName, 40)}`);
  return shown.join(" or ") + (payees.length > MAX_NAMED ? ` or ${payees.length - MAX_NAMED} more` : "");
}
