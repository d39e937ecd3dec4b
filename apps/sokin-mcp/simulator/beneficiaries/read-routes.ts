import type { Hono } from "hono";
import { z } from "zod";
import { envelope, page, pageQuery, refuse } from "../envelope.ts";
import type { World } from "../world.ts";
import { railsFor } from "./corridors.ts";
import { fieldsFor } from "./fields.ts";
import { detailOf, requireMember, requirePayee } from "./lookup.ts";

const listQuery = z.strictObject({
  corporateReference: z.string(),
  search: z.string().default(""),
  searchMode: z.enum(["contains", "starts_with"]).default("contains"),
  ...pageQuery,
});

const schemaQuery = z.strictObject({
  corporateReference: z.string(),
  paymentMethod: z.enum(["bank_account", "e_transfer", "virtual_account", "sokin_internal"]),
  currencyCode: z.string().length(3).optional(),
  countryCode: z.string().length(2).optional(),
  entityType: z.enum(["individual", "company"]).optional(),
  autodepositEnrolled: z.enum(["true", "false", "unknown"]).default("true"),
});

export function addReadRoutes(app: Hono, world: World): void {
  app.get("/beneficiaries", (c) => {
    const { corporate } = requireMember(world, c, "beneficiary_read");
    const { search, searchMode, limit, nextToken } = listQuery.parse(c.req.query());
    const rows = [...corporate.payees.values()].filter(({ displayName }) => {
      const at = displayName.toLowerCase().indexOf(search.toLowerCase());
      return searchMode === "contains" ? at >= 0 : at === 0;
    });
    return c.json(
      page(rows, {
        limit,
        nextToken,
        scope: `payees:${corporate.reference}:${searchMode}:${search}`,
        view: (payee) => ({ ...payee, supportedRails: [...new Set(payee.destinations.map((d) => d.paymentRail))] }),
      }),
    );
  });

  app.get("/beneficiaries/schema", (c) => {
    const { corporate } = requireMember(world, c, "beneficiary_read");
    const query = schemaQuery.parse(c.req.query());
    const { paymentMethod: method, currencyCode, countryCode, entityType = "company" } = query;
    if (method !== "sokin_internal" && !(currencyCode && countryCode && query.entityType)) {
      refuse(400, "currencyCode, countryCode and entityType are required.");
    }
    const rails = railsFor(method, currencyCode ?? "", countryCode ?? "", corporate.reference);
    if (rails.length === 0) refuse(400, `No payment rails for ${currencyCode}+${countryCode} and ${method}.`);
    return c.json(
      envelope({
        condition: { currencyCode, entityType, countryCode, paymentMethod: method },
        fields: fieldsFor({ method, rails, entityType, needsSecurityAnswer: query.autodepositEnrolled !== "true" }),
        regional: null,
      }),
    );
  });

  app.get("/beneficiaries/:id", (c) => {
    const { corporate } = requireMember(world, c, "beneficiary_read");
    return c.json(envelope(detailOf(requirePayee(corporate, c.req.param("id")))));
  });
}
