import { inline, UpstreamError } from "@fintech-mcp/mcp-core";
import type { Destination, Payee, PayeeReply } from "../provider/beneficiaries.ts";
import { type Check, nameCheckRequest, type Validation, validateBeneficiary } from "../provider/beneficiary-checks.ts";
import { shownNameChecks } from "./concerns.ts";
import type { PayeeContext } from "./context.ts";
import { isMismatch } from "./destination-history.ts";
import { noteMismatch } from "./name-mismatches.ts";
import { quoteName } from "./payee-text.ts";
import type { Checked } from "./payee-watch.ts";
import { verdictOf } from "./verdict.ts";

/** Call it when a result shows the user a check. They see it even if the store fails. */
async function noteCheck(context: PayeeContext, checked: Checked, status: string): Promise<void> {
  await Promise.all([
    context.payeeWatch
      .recordCheck(context.caller.userId, checked, status)
      .catch((err: unknown) => context.log.error({ err }, "name check not recorded")),
    isMismatch(status) && noteMismatch(context, checked.account),
  ]);
}

/** Notes the validation of one account. A valid format alone is no pass. */
export async function noteValidation(context: PayeeContext, checked: Checked, validation: Validation): Promise<void> {
  const { verified, worstStatus } = verdictOf(validation);
  if (verified || isMismatch(worstStatus)) await noteCheck(context, checked, worstStatus);
}

/** Notes the validation of all of a saved payee's destinations. */
export async function notePayeeChecks(
  context: PayeeContext,
  corporate: string,
  payee: Payee,
  results: Check[],
): Promise<void> {
  for (const account of payee.destinations) {
    const own = results.filter(
      ({ currencyCode, paymentRail, validationType }) =>
        validationType !== "FORMAT" &&
        (currencyCode ?? account.currencyCode) === account.currencyCode &&
        (paymentRail ?? account.paymentRail) === account.paymentRail,
    );
    // A check that does not say which destination it is of can count against each, and in favour of none.
    const check =
      own.find(({ status }) => isMismatch(status)) ??
      own.find(({ paymentRail }) => paymentRail || payee.destinations.length === 1);
    if (check) await noteCheck(context, { corporate, account, name: payee.displayName }, check.status);
  }
  await context.payeeWatch
    .consult(corporate, payee)
    .catch((err: unknown) => context.log.error({ err }, "name check not recorded"));
}

/** Checks the payee's name against an account that it is about to be given, and says what came of it. */
export async function checkNewAccount(
  context: PayeeContext,
  checked: Checked & { account: Destination },
): Promise<{ sentence: string; isAlarming: boolean }> {
  const said = (result: string, isAlarming = false): { sentence: string; isAlarming: boolean } => ({
    sentence: `Name check of the new account: ${result}.`,
    isAlarming,
  });
  const request = nameCheckRequest(checked.account, checked.name);
  if (!request) return said("none exists for these details, so the holder is NOT verified");
  const reply = await validateBeneficiary(context, checked.corporate, request).catch((error: unknown) => {
    if (!(error instanceof UpstreamError)) throw error;
  });
  if (!reply) return said("it could not be run, so the holder is NOT verified");

  const { verified, worstStatus } = verdictOf(reply.data);
  await noteValidation(context, checked, reply.data);
  if (verified) return said("the name matches");
  const holder = reply.data.results.find(({ actualName }) => actualName)?.actualName;
  const held = holder ? `, and the bank holds the name ${quoteName(holder)}` : "";
  if (worstStatus === "no_match") return said(`NO MATCH, so it may be someone else's${held}`, true);
  if (worstStatus === "close_match") return said(`CLOSE MATCH only${held}`, true);
  if (worstStatus === "invalid") return said("the details are MALFORMED", true);
  return said(`no verdict (${inline(worstStatus)}), so the holder is NOT verified`);
}

/** The reply with each status as it may be shown. If the store fails, no pass can be vouched for. */
export async function withOwnChecks(context: PayeeContext, corporate: string, reply: PayeeReply): Promise<PayeeReply> {
  const statusOf = await shownNameChecks(context, { corporate, payee: reply.data }).catch(
    () =>
      ({ validationStatus: status }: Destination) =>
        status === "matched" ? "not_validated" : status,
  );
  const destinations = reply.data.destinations.map((each) =>
    each.validationStatus || statusOf(each) ? { ...each, validationStatus: statusOf(each) } : each,
  );
  return {
    data: { ...reply.data, destinations },
    raw: { ...reply.raw, data: { ...(reply.raw.data as object), destinations } },
  };
}
