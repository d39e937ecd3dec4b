import type { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { envelope, refuse } from "../envelope.ts";
import type { Destination, Payee } from "../payee.ts";
import type { World } from "../world.ts";
import { checkFields, checkRail, type Draft, type FieldError, flatten } from "./check-draft.ts";
import type { Codes } from "./codes.ts";
import { DESTINATION_KEYS, UK_RAILS } from "./corridors.ts";
import { detailOf, requireMember, requirePayee } from "./lookup.ts";
import { type Banks, checkDestination } from "./name-checks.ts";
import { destinationOf, draftOf, section } from "./records.ts";

const IMMUTABLE = ["displayName", "entityType", "countryCode", "address"];

const writeBody = z.looseObject({
  currencyCode: z.string().optional(),
  paymentRail: z.string().optional(),
  confirmVerifiedPayeeName: z.boolean().default(false),
});

function refuseErrors(errors: FieldError[]): void {
  if (errors.length > 0) refuse(400, errors.map(({ field, message }) => `${field}: ${message}`).join(" "));
}

function refuseNameMismatch(banks: Banks, destination: Destination, suppliedName: string): void {
  const { validationType, status } = checkDestination(banks, destination, suppliedName);
  if (validationType !== "VOP" || (status !== "no_match" && status !== "close_match")) return;
  const data = { suppliedName, verifiedName: banks.holders.get(String(destination.account_number)) };
  const res = Response.json({ message: "Verification of Payee name mismatch.", data }, { status: 422 });
  throw new HTTPException(422, { res });
}

/** The destination that a patch's selectors name. Nothing means that they name a new one. */
function selectDestination(payee: Payee, { currencyCode, paymentRail }: Draft): Destination | undefined {
  if (payee.destinations.length > 1 && !currencyCode) {
    refuse(400, "currencyCode is required when a beneficiary has multiple destinations.");
  }
  return payee.destinations.find(
    (stored) =>
      stored.currencyCode === (currencyCode ?? stored.currencyCode) &&
      stored.paymentRail === (paymentRail ?? stored.paymentRail),
  );
}

/** Whatever is checked after `codes.demand` costs the caller their code, as it does at Sokin. */
export function addWriteRoutes(app: Hono, world: World, banks: Banks, codes: Codes): void {
  let lastNumber = 9000;

  app.post("/beneficiaries", async (c) => {
    const { user, corporate } = requireMember(world, c, "beneficiary_write");
    const { confirmVerifiedPayeeName, ...body } = writeBody.parse(await c.req.json());
    const draft = flatten(body);
    const isInternal = draft.paymentRail === "internal";
    refuseErrors(checkRail(draft, corporate.reference));
    if (corporate.requiresOtp) codes.demand(user, isInternal, c.req.header("x-otp-code"));

    refuseErrors(checkFields(world, draft));
    const displayName = String(draft.displayName);
    const destination = destinationOf(draft);
    if (!confirmVerifiedPayeeName) refuseNameMismatch(banks, destination, displayName);
    if (UK_RAILS.includes(destination.paymentRail)) {
      destination.validationStatus = checkDestination(banks, destination, displayName).status;
    }
    const payee: Payee = {
      externalReference: `BEN-${++lastNumber}`,
      displayName,
      entityType: draft.entityType === "individual" ? "individual" : "company",
      countryCode: String(draft.countryCode ?? "GB"),
      status: "active",
      isInternal,
      destinations: [destination],
      individual: section(draft, "individual"),
      company: section(draft, "company"),
      address: section(draft, "address"),
      createdAt: new Date(world.clock.now()).toISOString(),
      version: 1,
    };
    corporate.payees.set(payee.externalReference, payee);
    return c.json(envelope(detailOf(payee)), 201);
  });

  app.patch("/beneficiaries/:id", async (c) => {
    const { user, corporate } = requireMember(world, c, "beneficiary_write");
    const { confirmVerifiedPayeeName, ...body } = writeBody.parse(await c.req.json());
    const payee = requirePayee(corporate, c.req.param("id"));
    if (payee.destinations.length > 1 && !body.paymentRail) {
      refuse(400, "paymentRail is required when a beneficiary has multiple destinations.");
    }
    if (corporate.requiresOtp) codes.demand(user, payee.isInternal, c.req.header("x-otp-code"));

    const immutable = IMMUTABLE.find((field) => field in body);
    if (immutable) refuse(400, `${immutable} is immutable. Create a new beneficiary to use a different value.`);
    if (payee.status === "deleted") refuse(400, "A deleted beneficiary cannot be updated.");
    // The other entity type's object is dropped without a word.
    const patch = flatten({ ...body, [payee.entityType === "company" ? "individual" : "company"]: {} });
    const stored = selectDestination(payee, patch);
    const blank = { currencyCode: "", paymentRail: "", validationStatus: "not_validated" } as const;
    const draft = { ...draftOf(payee, stored ?? blank), ...patch };
    refuseErrors([...(stored ? [] : checkRail(draft, corporate.reference)), ...checkFields(world, draft)]);

    if (Object.values(DESTINATION_KEYS).some((key) => key in body)) {
      const destination = destinationOf(draft);
      if (!confirmVerifiedPayeeName) refuseNameMismatch(banks, destination, payee.displayName);
      // Only EUR is reset. Elsewhere the old verdict stays on the new account.
      if (stored && stored.currencyCode !== "EUR") destination.validationStatus = stored.validationStatus;
      payee.destinations = stored
        ? payee.destinations.map((each) => (each === stored ? destination : each))
        : [...payee.destinations, destination];
    }
    payee[payee.entityType] = section(draft, payee.entityType);
    payee.version++;
    return c.json(envelope(detailOf(payee)));
  });
}
