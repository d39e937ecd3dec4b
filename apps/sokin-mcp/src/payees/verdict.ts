import { inline, paragraphs, quote, table } from "@fintech-mcp/mcp-core";
import type { Check, Validation } from "../provider/beneficiary-checks.ts";
import { fieldsTable } from "./fields-table.ts";
import { quoteName } from "./payee-text.ts";

const COLUMNS = ["Currency", "Rail", "Check", "Status", "Name on record", "Details"];
const UNRECOGNISED = "unrecognised";
const WORST_FIRST = [
  "invalid",
  "no_match",
  "close_match",
  UNRECOGNISED,
  "check_not_possible",
  "not_validated",
  "matched",
];

const STOP = "Stop, show the user this result and have them check the details with the payee.";
const HEADLINES = new Map([
  ["invalid", `NOT verified -- the account details are malformed. ${STOP}`],
  ["no_match", `NOT verified -- the name does not match the account. ${STOP}`],
  [
    "close_match",
    "Close match only -- the bank holds a different name. Show the user both names, and go on only if they confirm.",
  ],
  ["check_not_possible", "NOT a pass -- the check could not be run, so the name is unverified."],
  ["not_validated", "NOT a pass -- no name check ran, so the name is unverified."],
]);

interface Verdict {
  /** Every destination passed a name check. Sokin's `isValid` is also true when none ran. */
  verified: boolean;
  worstStatus: string;
}

const isNameCheck = ({ validationType }: Check): boolean => validationType === "VOP" || validationType === "COP";
const rank = (status: string): number => WORST_FIRST.indexOf(WORST_FIRST.includes(status) ? status : UNRECOGNISED);

export function verdictOf({ isValid, results }: Validation): Verdict {
  const [worstStatus = "not_validated"] = results.map(({ status }) => status).sort((a, b) => rank(a) - rank(b));
  const hasNameCheck = ({ currencyCode, paymentRail }: Check): boolean =>
    results.some((each) => isNameCheck(each) && each.currencyCode === currencyCode && each.paymentRail === paymentRail);
  return { verified: isValid && worstStatus === "matched" && results.every(hasNameCheck), worstStatus };
}

function headline({ isValid, results }: Validation, { verified, worstStatus }: Verdict): string {
  if (worstStatus !== "matched") {
    const worst = HEADLINES.get(worstStatus) ?? `NOT a pass -- Sokin reports the status ${inline(worstStatus)}.`;
    return results.length > 1 ? `Worst of ${results.length} checks: ${worst}` : worst;
  }
  if (!isValid) return `NOT verified -- Sokin reports the details as invalid. ${STOP}`;
  if (verified) return "All checks passed. The name matches the account.";
  return results.some(({ validationType }) => validationType === "DDR")
    ? "All checks passed. DDR confirms auto-deposit enrolment, not the account name."
    : "The format is valid, but this is NOT a pass -- no name check ran.";
}

export function checksText(validation: Validation, verdict: Verdict, suppliedName: string | undefined): string {
  const rows = validation.results.map((check) => [
    check.currencyCode,
    check.paymentRail,
    check.validationType,
    check.status,
    check.actualName && { trusted: quoteName(check.actualName) },
    { quote: check.details },
  ]);
  return paragraphs(
    headline(validation, verdict),
    rows.length > 0 && table(COLUMNS, rows),
    suppliedName && `Name supplied: ${quoteName(suppliedName)}.`,
  );
}

export function enrolmentText(validation: Validation): string {
  const { autodepositEnrolled: enrolled, registrationName, legalName, securityQaRequired, fields } = validation;
  const lines = [
    !validation.isValid && `NOT verified -- Sokin reports the email as invalid. ${STOP}`,
    `Auto-deposit enrolled: ${enrolled == null ? "unknown" : enrolled ? "yes" : "no"}. This is not a name check.`,
    registrationName && `Registered name: ${quote(registrationName)}.`,
    legalName && `Legal name: ${quote(legalName)}.`,
    `Security question and answer: ${(securityQaRequired ?? !enrolled) ? "required" : "not required"}.`,
    `Pass autodeposit_enrolled="${enrolled ?? "unknown"}" to get_beneficiary_schema.`,
  ];
  return paragraphs(lines.filter(Boolean).join("\n"), Boolean(fields?.length) && fieldsTable(fields ?? []));
}
