import type { Hono } from "hono";
import { z } from "zod";
import { requireUser } from "../access.ts";
import { envelope } from "../envelope.ts";
import type { Payee } from "../payee.ts";
import type { World } from "../world.ts";
import { checkFields, checkRail, flatten } from "./check-draft.ts";
import { eTransferFields } from "./fields.ts";
import { requireMember, requirePayee } from "./lookup.ts";
import {
  autodepositOf,
  type Banks,
  type Check,
  checkDestination,
  checkEmail,
  checkIban,
  checkUkAccount,
} from "./name-checks.ts";

const accountName = z.string().min(1);

const validateBody = z.union([
  z.strictObject({ beneficiaryId: z.string() }),
  z.strictObject({ email: z.email() }),
  z.strictObject({ iban: z.string(), bic: z.string().toUpperCase(), accountName }),
  z.strictObject({ sortCode: z.string(), accountNumber: z.string(), accountName }),
]);

const batchBody = z.strictObject({ beneficiaries: z.array(z.looseObject({})).min(1).max(100) });

function verdict(results: Check[]): { isValid: boolean; results: Check[] } {
  return { isValid: results.every(({ status }) => status !== "no_match" && status !== "invalid"), results };
}

function revalidate(banks: Banks, payee: Payee): Check[] {
  payee.version++;
  return payee.destinations.map((destination) => {
    const check = checkDestination(banks, destination, payee.displayName);
    destination.validationStatus = check.status;
    return { ...check, currencyCode: destination.currencyCode, paymentRail: destination.paymentRail };
  });
}

function probe(email: string): object {
  const autodepositEnrolled = autodepositOf(email);
  return {
    ...verdict([checkEmail(email)]),
    autodepositEnrolled,
    ...(autodepositEnrolled && { registrationName: "Sample Recipient", legalName: "Sample Recipient Inc" }),
    securityQaRequired: !autodepositEnrolled,
    fields: eTransferFields(!autodepositEnrolled),
  };
}

export function addValidationRoutes(app: Hono, world: World, banks: Banks): void {
  app.post("/beneficiaries/validate", async (c) => {
    const { corporate } = requireMember(world, c, "beneficiary_write");
    const body = validateBody.parse(await c.req.json());
    if ("email" in body) return c.json(envelope(probe(body.email)));
    if ("beneficiaryId" in body) {
      return c.json(envelope(verdict(revalidate(banks, requirePayee(corporate, body.beneficiaryId)))));
    }
    const check =
      "iban" in body
        ? checkIban(banks, body.iban, body.bic, body.accountName)
        : checkUkAccount(banks, body.sortCode, body.accountNumber, body.accountName);
    return c.json(envelope(verdict([check])));
  });

  app.post("/beneficiaries/batch-validation", async (c) => {
    requireUser(world, c, "beneficiary_write");
    const results = batchBody.parse(await c.req.json()).beneficiaries.map((beneficiary, index) => {
      const { confirmVerifiedPayeeName: _confirmed, ...draft } = flatten(beneficiary);
      const errors = [...checkRail(draft), ...checkFields(world, draft)];
      return { index, isValid: errors.length === 0, errors, beneficiary };
    });
    return c.json(envelope({ results }));
  });
}
