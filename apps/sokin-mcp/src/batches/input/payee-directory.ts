import { nameIndex } from "@fintech-mcp/ledger";
import { quote, ToolError } from "@fintech-mcp/mcp-core";
import { collect } from "@fintech-mcp/pagination";
import { choiceText, isLive, nameOf } from "../../payees/find-payee.ts";
import type { PaymentContext } from "../../payments/context.ts";
import { type Destination, type Payee, payeeSource } from "../../provider/beneficiaries.ts";
import { fold } from "../../provider/canonical.ts";
import { unlessUnavailable } from "../../provider/errors.ts";

const MAX_PAGES = 100;
const MAX_NAME_LENGTH = 500;

export interface PayeeDirectory {
  has(written: string): boolean;
  /** The reference of the one payee that every cell fits. Anything less certain is refused. */
  resolve(cells: string[]): string;
  destinationsOf(reference: string): Destination[] | undefined;
}

/** Without the whole list no name is known to be unique, so every cell is then taken as a reference. */
export async function readDirectory(context: PaymentContext, corporate: string | undefined): Promise<PayeeDirectory> {
  const list = corporate
    ? await unlessUnavailable(collect(payeeSource(context, corporate), { maxPages: MAX_PAGES }))
    : undefined;
  if (list?.complete) return directoryOf(list.rows.filter(isLive));
  return {
    has: () => false,
    destinationsOf: () => undefined,
    resolve([first = "", second]) {
      if (second === undefined) return first;
      throw new ToolError("The list of payees could not be read in full, so give only the payee's reference.");
    },
  };
}

function directoryOf(payees: Payee[]): PayeeDirectory {
  const byReference = new Map(payees.map((payee) => [fold(payee.externalReference), payee]));
  const names = nameIndex(payees, nameOf);

  function fitting(cell: string): Payee[] {
    const referenced = byReference.get(fold(cell));
    return [...new Set([...(referenced ? [referenced] : []), ...names.fits(cell)])];
  }

  function matching(cell: string): Payee[] {
    const found = fitting(cell);
    if (found.length > 0) return found;
    const match = names.match(cell.slice(0, MAX_NAME_LENGTH));
    const near = match.kind === "none" ? match.suggestions : [];
    const hint = near.length > 0 ? ` Did you mean ${choiceText(near)}?` : "";
    throw new ToolError(
      `No payee has the reference or name ${quote(cell, 60)}.${hint || " Use a saved payee's reference, or add the payee with create_beneficiary."}`,
    );
  }

  return {
    has: (written) => written.length <= MAX_NAME_LENGTH && fitting(written).length > 0,
    destinationsOf: (reference) => byReference.get(fold(reference))?.destinations,
    resolve(cells) {
      const fits = cells.map(matching).reduce((some, others) => some.filter((payee) => others.includes(payee)));
      const [only] = fits;
      if (only && fits.length === 1) return only.externalReference;
      const given = cells.map((cell) => quote(cell, 60)).join(" and ");
      throw new ToolError(
        only
          ? `${given} fits ${fits.length} payees: ${choiceText(fits)}. Give the right one's reference instead.`
          : `${given} are different payees. Correct one of them.`,
      );
    },
  };
}
