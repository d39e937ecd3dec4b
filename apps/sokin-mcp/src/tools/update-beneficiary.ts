import { defineTool, inline, sentences, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import type { Finding } from "@fintech-mcp/mcp-core/attempts";
import type { z } from "zod";
import type { SokinContext } from "../context.ts";
import { bankDetailsOf } from "../payees/bank-details.ts";
import { askForCode, referenceOnly, rememberChange, sendGated, writeOutput } from "../payees/code-flow.ts";
import { CODE_KEPT } from "../payees/code-refusals.ts";
import { orNameAsId } from "../payees/find-payee.ts";
import { checkNewAccount } from "../payees/name-checks.ts";
import { noteMismatch, requireMismatchShown } from "../payees/name-mismatches.ts";
import { holdsPatch, type PatchPlan, patchesDestination, planPatch } from "../payees/patch-plan.ts";
import { hasFields, refuseMethodAsRail, sharedBody } from "../payees/payee-fields.ts";
import { paymentsUnderWay } from "../payees/payments-under-way.ts";
import { updatedResult } from "../payees/updated-result.ts";
import { getBeneficiary, type Payee, type PayeeReply } from "../provider/beneficiaries.ts";
import { resolveCorporate } from "../provider/corporates.ts";
import { fixedDetails, maskDestination } from "../provider/destinations.ts";
import { apiErrorText, isUnavailable, unavailableText } from "../provider/errors.ts";
import { PAYMENT_METHODS } from "../provider/rails.ts";
import { PAYEE_HINT, required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { beneficiaryId, isoCode } from "./payee-parameters.ts";
import { fieldsObject, paymentRail, writeParameters } from "./payee-write-parameters.ts";

const IMMUTABLE = ["display_name", "entity_type", "country_code", "address"] as const;
const PATCHABLE = [...PAYMENT_METHODS, "individual", "company"] as const;
const CALL_FIRST = "Stop, and have the user call the payee on a number that they already know.";
const immutable = cappedText(255).optional().describe("Refused");

const input = {
  beneficiary_id: beneficiaryId,
  currency_code: isoCode.optional().describe("With payment_rail, selects a destination; needed if there are several"),
  payment_rail: paymentRail
    .optional()
    .describe("A pair that the payee lacks ADDS a destination, so ask which is meant"),
  ...writeParameters,
  display_name: immutable,
  entity_type: immutable,
  country_code: immutable,
  address: fieldsObject("Refused"),
};
type Arguments = z.output<z.ZodObject<typeof input>>;

export const updateBeneficiary = defineTool({
  name: "update_beneficiary",
  title: "Update Beneficiary",
  description:
    "Overwrites a payee's account or identity details for good, which redirects future payments: act only on the " +
    "user's own request. Give only the fields to change; none can be cleared, and an error may name one you did not " +
    "send. Name, type, country and address cannot change. Run validate_beneficiary on new bank details first, stopping " +
    "on a mismatch, and by id afterwards. Two calls with an emailed code, as for create_beneficiary: show the summary, " +
    "repeat the call exactly, and never guess or retry a code.",
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: true },
  referenceHint: PAYEE_HINT,
  input,
  output: writeOutput,
  async run(args, context: SokinContext) {
    const { beneficiary_id: id, otp_code: code } = args;
    const body = bodyOf(args);
    const corporateReference = await resolveCorporate(context, args.corporate_reference);
    const hasCode = code !== undefined;
    let read: Promise<PayeeReply> | undefined;
    const current = (): Promise<PayeeReply> =>
      (read ??= getBeneficiary(context, corporateReference, id).catch(orNameAsId(context, corporateReference, id)));
    const before = (): Promise<Payee> =>
      current().then(
        ({ data }) => data,
        (error) => refuseUnread(error, hasCode),
      );

    const underWay = ({ externalReference }: Payee): Promise<string[]> =>
      paymentsUnderWay(context, corporateReference, externalReference);

    const proposed = hasCode ? undefined : planPatch(await before(), args);
    if (proposed && args.confirm_verified_payee_name) await requireMismatchShown(context, proposed.destination);
    // After the override's guard, or this check would count as the mismatch that the user has seen.
    const nameCheck = proposed?.bringsAccount
      ? await checkNewAccount(context, {
          corporate: corporateReference,
          account: proposed.destination,
          name: (await before()).displayName,
        })
      : undefined;
    const withCheck = (summary: string): string => sentences(summary, nameCheck?.sentence);
    const outcome = await sendGated(context, {
      // With a code, the payee is read only once the gate has found the draft that the code is for.
      review: {
        summary: withCheck(proposed?.summary ?? `update payee ${inline(id)}.`),
        payee: { id, name: proposed && (await before()).displayName },
        destinations: proposed && [maskDestination(proposed.destination)],
      },
      // A code proves that its first call was cleared.
      bankDetails: proposed?.bringsAccount ? bankDetailsOf([proposed.destination]) : undefined,
      resume: { tool: "update_beneficiary", arguments: args },
      write: { corporateReference, id, body },
      namedCorporate: args.corporate_reference,
      step: hasCode ? { code } : { isInternal: (await before()).isInternal === true },
      async baseline() {
        const payee = await before();
        // The old destinations must be on record, or the new ones would not show as a change.
        await context.payeeWatch.consult(corporateReference, payee);
        return baselineOf(payee);
      },
      reconcile: () =>
        current().then(
          ({ data }): Finding => (holdsPatch(data, args) ? { kind: "found", reference: id } : { kind: "absent" }),
          (): Finding => ({ kind: "unreadable" }),
        ),
    });

    if (outcome.kind === "replayed") {
      const found = await current().catch(() => undefined);
      if (!found) return referenceOnly("update", outcome.reference);
      return updatedResult(
        context,
        corporateReference,
        found,
        args,
        patchesDestination(args) ? await underWay(found.data) : [],
      );
    }
    const { reply } = outcome;
    const payee = await before();
    const planned = proposed ?? planPatch(payee, args);
    const plan = { ...planned, summary: withCheck(planned.summary) };
    if (reply.kind === "done" || reply.kind === "unknown") await record(context, payee, plan, reply.kind, hasCode);
    const goesAhead = reply.kind === "done" || reply.kind === "code_sent";
    const warnings = [
      ...(nameCheck?.isAlarming ? [`${nameCheck.sentence} ${CALL_FIRST}`] : []),
      ...(goesAhead && plan.mayRedirect ? await underWay(payee) : []),
    ];
    if (reply.kind === "done") return updatedResult(context, corporateReference, reply.saved, args, warnings, plan);
    if (reply.cause === "name_mismatch") await noteMismatch(context, plan.destination);
    return askForCode(context, outcome, { action: "update", hasCode, summary: plan.summary, warnings });
  },
});

function bodyOf(args: Arguments): object {
  const fixed = IMMUTABLE.filter((name) => (name === "address" ? hasFields(args.address) : args[name]));
  if (fixed.length > 0) {
    throw new ToolError(
      `Error: ${fixed.join(", ")} cannot be updated -- displayName, entityType, countryCode, and address are immutable on the API. Use create_beneficiary for a payee with other values.`,
    );
  }
  required("beneficiary_id", args.beneficiary_id);
  const supplied = PATCHABLE.filter((name) => args[name]);
  const empty = supplied.find((name) => !hasFields(args[name]));
  if (empty) {
    throw new ToolError(
      `Error: ${empty} must include at least one field to update -- leave the parameter out to keep it (a field cannot be cleared).`,
    );
  }
  if (args.individual && args.company) {
    throw new ToolError(
      "Error: supply individual OR company, not both -- a payee has one entity type, and Sokin would ignore the other.",
    );
  }
  if (supplied.length === 0) {
    throw new ToolError(
      `Error: supply at least one field to update: a destination object (${PAYMENT_METHODS.join(" / ")}), individual, or company. currency_code and payment_rail are only SELECTORS, and ${IMMUTABLE.join(", ")} are immutable.`,
    );
  }
  const { currency_code: currencyCode, payment_rail: paymentRail } = args;
  if (!currencyCode !== !paymentRail) {
    throw new ToolError(
      "Error: supply payment_rail and currency_code together -- they jointly select which destination to update.",
    );
  }
  if (paymentRail) refuseMethodAsRail(paymentRail);
  return { ...(paymentRail && { currencyCode, paymentRail }), ...sharedBody(args) };
}

/** A validation between the two calls is expected, and changes none of this. */
function baselineOf(payee: Payee): object {
  return { ...payee, destinations: payee.destinations.map(fixedDetails) };
}

/** Left to the pipeline, a failed read in a destructive tool would be worded as an unknown outcome. */
function refuseUnread(error: unknown, hasCode: boolean): never {
  if (!(error instanceof UpstreamError)) throw error;
  const said = error.failure === "status" ? ` ${apiErrorText(error)}.` : "";
  const problem = isUnavailable(error) ? unavailableText(PAYEE_HINT) : `Error: the payee could not be read.${said}`;
  throw new ToolError(`${problem} The payee was NOT changed. ${hasCode ? CODE_KEPT : "No code was emailed."}`);
}

async function record(
  context: SokinContext,
  { externalReference }: Payee,
  { summary, previous, changesAccount }: PatchPlan,
  reply: "done" | "unknown",
  codeRequired: boolean,
): Promise<void> {
  const confirmed = reply === "done";
  const outcome = confirmed ? "updated" : "unknown";
  context.audit({
    action: "payee.update",
    outcome,
    subject: externalReference,
    shown: summary,
    details: { previous, codeRequired },
    keep: changesAccount || codeRequired ? "lasting" : undefined,
  });
  await rememberChange(context, externalReference, {
    kind: "updated",
    codeRequired,
    confirmed,
    statusIsStale: changesAccount,
    watched: true,
  });
}
