import type { Context, Hono } from "hono";
import { z } from "zod";
import { requireAccount, requireUser } from "../access.ts";
import { schedule } from "../agenda.ts";
import { envelope, refuse } from "../envelope.ts";
import { acceptRequest, approve, recordRequest } from "../lifecycle.ts";
import { checkOrder, type Order, orderSchema } from "../orders.ts";
import { wireDecimal } from "../wire.ts";
import type { InstructionRequest, Terms, World } from "../world.ts";

const keyed = z.looseObject({ idempotencyKey: z.string().min(1).max(255), instructionType: z.undefined().optional() });

export function addInstructionRequestRoutes(app: Hono, world: World): void {
  const byKey = new Map<string, InstructionRequest>();

  const create = (instructionType: Terms["type"]) => async (c: Context) => {
    const user = requireUser(world, c, "instruction_write");
    const { idempotencyKey, ...body } = keyed.parse(await c.req.json());
    const order = orderSchema.parse({ ...body, instructionType });
    const account = requireAccount(world, user, order.corporateCurrencyAccount);
    const now = world.clock.now();
    if (world.settings.validation === "before_dedupe") {
      const { failure } = checkOrder(world, account, order, now);
      if (failure) refuse(400, failure.reason);
    }
    // The key alone decides: a repeat with other values silently gets the first request, and equal values under a new
    // key are paid again.
    const key = JSON.stringify([idempotencyKey, instructionType, account.reference]);
    const readableAt = now + world.settings.notFoundMs;
    const request =
      byKey.get(key) ??
      recordRequest(world, { type: instructionType, idempotencyKey, user, account, body, posts: 0, readableAt });
    if (++request.posts === 1) {
      byKey.set(key, request);
      schedule(world, now + world.settings.processingMs, (at) => process(world, request, order, at));
    }
    return c.json(envelope({ externalReference: request.reference }), 202);
  };
  app.post("/instruction-requests/payment", create("Payment"));
  app.post("/instruction-requests/fx", create("FX"));
  app.post("/instruction-requests/fx-payment", create("FXPayment"));

  app.post("/instruction-requests/validate", async (c) => {
    const user = requireUser(world, c);
    const order = orderSchema.parse(await c.req.json());
    const account = requireAccount(world, user, order.corporateCurrencyAccount);
    const { terms, failure } = checkOrder(world, account, order, world.clock.now());
    return c.json(
      envelope({
        success: !failure,
        failureReason: failure?.reason ?? null,
        errorCategory: failure?.category ?? null,
        feeBreakdown: terms ? feeBreakdown(world, terms) : null,
      }),
    );
  });

  app.get("/instruction-requests/:reference", (c) => {
    const user = requireUser(world, c);
    const request = world.requests.get(c.req.param("reference"));
    const now = world.clock.now();
    if (request?.user !== user || now < request.readableAt) refuse(404, "Instruction request not found");
    return c.json(envelope(viewRequest(request, now)));
  });
}

function process(world: World, request: InstructionRequest, order: Order, at: number): void {
  const { terms, failure } = checkOrder(world, request.account, order, at);
  if (failure) {
    request.outcome = { status: "Rejected", ...failure };
    return;
  }
  const instruction = acceptRequest(world, request, terms, at);
  // Portal approval is a rule of Sokin's MCP channel, which an API client is no part of.
  if (request.user.isMachine || !request.account.corporate.requiresApproval) approve(world, instruction, at);
}

function feeBreakdown(world: World, terms: Terms): object {
  const { currency } = terms.account;
  return {
    amount: wireDecimal(world, terms.totalDebit, currency),
    destinationAmount: wireDecimal(world, terms.received, terms.receivedCurrency),
    sokinFee: wireDecimal(world, terms.sokinFee, currency),
    resellerFee: wireDecimal(world, terms.resellerFee, currency),
    feeRateCardReference: terms.sokinFee > 0n ? "FRC-STANDARD" : null,
  };
}

export function viewRequest({ reference, outcome }: InstructionRequest, now: number): object {
  const linked = outcome?.status === "Accepted" && outcome.referenceAt <= now;
  const rejection = outcome?.status === "Rejected" ? outcome : undefined;
  return {
    externalReference: reference,
    status: outcome?.status ?? "Created",
    createdInstructionReference: linked ? outcome.instruction.reference : null,
    failureReason: rejection?.reason ?? null,
    errorCategory: rejection?.category ?? null,
    version: outcome ? 2 : 1,
  };
}
