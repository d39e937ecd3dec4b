import { inline, ToolError } from "@fintech-mcp/mcp-core";
import type { Destination, Payee } from "../provider/beneficiaries.ts";
import { asStored, maskApart } from "../provider/destinations.ts";
import { PAYMENT_METHODS } from "../provider/rails.ts";
import { securityAnswersIn } from "../provider/security-answer.ts";
import { destinationObject, type Fields, type WriteArguments } from "./payee-fields.ts";
import { maskedText, quoteName, routeText } from "./payee-text.ts";

/** Stored fields that have no say in where money goes. */
const LABELS = ["securityQuestion", "institution.name"];

export interface Patch extends WriteArguments {
  currency_code?: string;
  payment_rail?: string;
}

/** What a patch would do to one stored payee. */
export interface PatchPlan {
  /** The destination as it will be, whether or not the patch touches it. */
  destination: Destination;
  changesAccount: boolean;
  /** It changes an account or adds one. */
  bringsAccount: boolean;
  /** It changes an account, or adds one that Sokin may choose in place of another in that currency. */
  mayRedirect: boolean;
  summary: string;
  /** What it overwrites, masked, by field. */
  previous: Record<string, string>;
}

/** An object's values by dot-path. */
export function leaves(value: unknown, path = ""): [path: string, value: unknown][] {
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, path ? `${path}.${key}` : key));
}

export const patchesDestination = (patch: Patch): boolean => PAYMENT_METHODS.some((method) => patch[method]);

function selected({ destinations }: Payee, { currency_code, payment_rail }: Patch): Destination | undefined {
  if (!payment_rail) return destinations.length === 1 ? destinations[0] : undefined;
  return destinations.find((each) => each.currencyCode === currency_code && each.paymentRail === payment_rail);
}

/** Refuses what Sokin would refuse, or silently drop, only after it had used up the user's code. */
export function planPatch(payee: Payee, patch: Patch): PatchPlan {
  const stored = selected(payee, patch);
  const route = refuseMisfit(payee, patch, stored);
  const sent = patchesDestination(patch) ? destinationObject(patch, route.paymentRail) : undefined;
  const fields = asStored(route.paymentRail, sent ?? {});
  const institution = { ...(stored?.institution as Fields), ...(fields.institution as Fields) };
  const destination = { ...stored, ...fields, institution, ...route };
  const before = new Map([...leaves({ individual: payee.individual, company: payee.company }), ...leaves(stored)]);
  const changesAccount =
    stored !== undefined &&
    leaves(fields).some(([path, value]) => !LABELS.includes(path) && before.get(path) !== value);

  const identity = leaves({ individual: patch.individual, company: patch.company }).map(([path]) => path);
  const names = inline(
    [...leaves(sent).map(([path]) => path.replace("securityAnswer", "the security answer")), ...identity].join(", "),
  );
  let effect = `keep paying ${maskedText(destination)}`;
  if (!stored) {
    const others = payee.destinations.map((each) => maskedText(each, [destination])).join("; ");
    effect = `ADD ${maskedText(destination, payee.destinations)}, beside ${others}, which can still be paid`;
  } else if (changesAccount) {
    const [from, to] = [maskApart(stored, [destination]), maskApart(destination, [stored])];
    effect =
      from === to
        ? `CHANGE other details of ${maskedText(stored)}`
        : `REPLACE ${maskedText(stored, [destination])} with ${inline(to)}`;
  }

  const overwritten = [...leaves(fields).map(([path]) => path), ...identity].filter((path) => before.get(path) != null);
  return {
    destination,
    changesAccount,
    bringsAccount: changesAccount || !stored,
    mayRedirect: stored ? changesAccount : payee.destinations.some((each) => each.currencyCode === route.currencyCode),
    summary: `update payee ${quoteName(payee.displayName)} (${inline(payee.externalReference)}): ${effect}. Fields set: ${names}.`,
    previous: {
      ...(sent && stored && { destination: maskApart(stored, [destination]) }),
      ...Object.fromEntries(overwritten.map((path) => [path, maskValue(String(before.get(path)))])),
    },
  };
}

function maskValue(text: string): string {
  const characters = [...text];
  return `••••${characters.slice(characters.length - Math.min(4, characters.length >> 1)).join("")}`;
}

/** Gives the currency and rail that the patch is for. */
function refuseMisfit(payee: Payee, patch: Patch, stored: Destination | undefined): Destination {
  const refusal = (problem: string): ToolError => new ToolError(`Error: ${problem} Nothing was sent to Sokin.`);
  if (payee.status === "deleted") throw refusal("this payee is deleted, so it cannot be updated.");
  const given = patch.individual ? "individual" : patch.company && "company";
  if (given && payee.entityType && given !== payee.entityType) {
    throw refusal(`this payee's entity type is ${inline(payee.entityType)}, so ${given} would be IGNORED upstream.`);
  }
  if (stored) return { currencyCode: stored.currencyCode, paymentRail: stored.paymentRail };
  if (patch.currency_code && patch.payment_rail && patchesDestination(patch)) {
    return { currencyCode: patch.currency_code, paymentRail: patch.payment_rail };
  }
  throw refusal(
    `currency_code and payment_rail must select one of this payee's destinations: ${payee.destinations.map(routeText).join("; ")}.`,
  );
}

/** Whether a payee is known to hold all that a patch sets. It is not, where Sokin never returns one of the fields. */
export function holdsPatch(payee: Payee, patch: Patch): boolean {
  const stored = selected(payee, patch);
  const sent = Object.assign({}, ...PAYMENT_METHODS.map((method) => patch[method])) as Fields;
  if (!stored || securityAnswersIn(sent).length > 0) return false;
  const held = new Map(leaves({ ...stored, individual: payee.individual, company: payee.company }));
  const wanted = leaves({
    ...asStored(stored.paymentRail, sent),
    individual: patch.individual,
    company: patch.company,
  });
  return wanted.every(([path, value]) => held.get(path) === value);
}
