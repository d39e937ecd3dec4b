import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { seededRandom } from "@fintech-mcp/mcp-core/simulator";
import type { Context, Hono } from "hono";
import { z } from "zod";
import { formatCents, positiveDecimal } from "../amounts.ts";
import { refuse } from "../envelope.ts";
import { book } from "../ledger.ts";
import { approve, fail, instructInPortal, payOut, reject } from "../lifecycle.ts";
import { checkOrder, orderSchema } from "../orders.ts";
import { viewLedgerRow } from "../routes/accounts.ts";
import { viewRequest } from "../routes/instruction-requests.ts";
import { viewInstruction } from "../routes/instructions.ts";
import { transferIn } from "../seed/history.ts";
import { randomRow } from "../seed/ledger-rows.ts";
import { instructionsToLoad, loadInstructions } from "../seed/many-instructions.ts";
import { settingsSchema } from "../settings.ts";
import { wireDate } from "../wire.ts";
import { type Instruction, PERMISSIONS, type User, type World } from "../world.ts";

const corporateChanges = z.strictObject({ requiresApproval: z.boolean(), requiresOtp: z.boolean() }).partial();
const userChanges = z.strictObject({ permissions: z.array(z.enum(PERMISSIONS)) });
const payeeChanges = z
  .strictObject({
    displayName: z.string(),
    status: z.enum(["active", "deleted"]),
    destinations: z.array(
      z.looseObject({ currencyCode: z.string(), paymentRail: z.string(), validationStatus: z.string() }),
    ),
  })
  .partial();
const payeesToAdd = z.strictObject({ count: z.int().min(1).max(10_000), name: z.string() });
const portalOrder = z.looseObject({
  instructionType: z.string().default("Payment"),
  by: z.string().default("colleague"),
  processed: z.boolean().default(true),
  /** `false` leaves the instruction's `instructionRequestReference` null. */
  linked: z.boolean().default(true),
  times: z.int().min(1).max(100_000).default(1),
});
const rowsToLoad = z
  .strictObject({ count: z.int().min(1).max(500_000), from: z.iso.date(), to: z.iso.date(), seed: z.int().default(1) })
  .refine(({ from, to }) => from <= to, "from must not be after to");

/** What a person would do in Sokin's portal, what Sokin itself could change, and the simulator's own books. */
export function addControls(app: Hono, world: World): void {
  addWorldControls(app, world);
  addInstructionControls(app, world);
  addLedgerControls(app, world);
}

function addWorldControls(app: Hono, world: World): void {
  app.post("/_sim/settings", (c) => change(c, world.settings, settingsSchema.partial()));
  app.post("/_sim/users/:id", (c) => change(c, find(world.users, c.req.param("id")), userChanges));
  app.post("/_sim/corporates/:id", (c) => change(c, find(world.corporates, c.req.param("id")), corporateChanges));
  app.post("/_sim/corporates/:id/payees", async (c) => {
    const { payees } = find(world.corporates, c.req.param("id"));
    const { count, name } = payeesToAdd.parse(await c.req.json());
    const model = find(find(world.corporates, "CORP-8842").payees, "BEN-3401");
    const ids = Array.from({ length: count }, (_, at) => {
      const number = String(50_000_000 + payees.size);
      const destinations = model.destinations.map((each) => ({ ...each, account_number: number }));
      const externalReference = `BEN-${number}`;
      payees.set(externalReference, {
        ...structuredClone(model),
        externalReference,
        displayName: `${name} ${at + 1} Ltd`,
        destinations,
      });
      return externalReference;
    });
    return c.json(ids);
  });
  app.post("/_sim/corporates/:id/payees/:payee", async (c) => {
    const payee = find(find(world.corporates, c.req.param("id")).payees, c.req.param("payee"));
    const reply = await change(c, payee, payeeChanges);
    payee.version += 1;
    return reply;
  });
}

function addInstructionControls(app: Hono, world: World): void {
  const approver = find(world.users, "colleague");
  const decide = (
    action: string,
    from: Instruction["status"][],
    act: (instruction: Instruction, body: unknown) => void,
  ): void => {
    app.post(`/_sim/instructions/:reference/${action}`, async (c) => {
      const body: unknown = JSON.parse((await c.req.text()) || "{}");
      const instruction = findInstruction(world, c.req.param("reference"));
      if (!from.includes(instruction.status)) refuse(409, `The instruction is ${instruction.status}`);
      act(instruction, body);
      return c.json(viewPayment(world, instruction));
    });
  };
  decide("approve", ["ApprovalInitiated"], (instruction) => approve(world, instruction, world.clock.now(), approver));
  decide("reject", ["ApprovalInitiated"], (instruction, body) => {
    const { comment } = z.strictObject({ comment: z.string().default("Declined in the portal") }).parse(body);
    reject(instruction, approver, comment, world.clock.now());
  });
  decide("fail", ["ApprovalInitiated", "PaymentInstructed"], (instruction, body) => {
    const { reason } = z.strictObject({ reason: z.string().default("The payout failed") }).parse(body);
    fail(instruction, reason, world.clock.now());
  });

  app.post("/_sim/accounts/:id/instructions", async (c) => {
    const account = find(world.accounts, c.req.param("id"));
    loadInstructions(world, account, instructionsToLoad.parse(await c.req.json()));
    return c.json({ instructions: account.instructions.all.length });
  });

  app.post("/_sim/portal-payments", async (c) => {
    const { by, processed, linked, times, ...body } = portalOrder.parse(await c.req.json());
    const order = orderSchema.parse(body);
    const account = find(world.accounts, order.corporateCurrencyAccount);
    const make = (user: User): Instruction => {
      const now = world.clock.now();
      const { terms, failure } = checkOrder(world, account, order, now);
      if (failure) refuse(400, failure.reason);
      const instruction = instructInPortal(world, user, terms, now);
      if (!linked) instruction.requestReference = null;
      if (processed) payOut(instruction, now);
      return instruction;
    };
    const made = Array.from({ length: times }, () => make(find(world.users, by)));
    return c.json(viewPayment(world, made.at(-1) as Instruction));
  });
}

function addLedgerControls(app: Hono, world: World): void {
  app.get("/_sim/ledger", (c) => {
    const now = world.clock.now();
    const posted = [...world.requests.values()].filter(({ posts }) => posts > 0);
    return c.json({
      requests: posted.map((request) => {
        const { type, idempotencyKey, posts, body, user } = request;
        return { ...viewRequest(request, now), instructionType: type, idempotencyKey, posts, body, by: user.id };
      }),
      payments: world.payments.map((instruction) => viewPayment(world, instruction)),
      quotes: [...world.quotes.values()].map(({ id, used, corporate }) => ({
        quoteId: id,
        used,
        corporateReference: corporate.reference,
      })),
    });
  });

  app.get("/_sim/ledger/:key", (c) => {
    const key = c.req.param("key");
    return c.json({ landed: [...world.requests.values()].some(({ idempotencyKey }) => idempotencyKey === key) });
  });

  app.post("/_sim/accounts/:id/top-up", async (c) => {
    const account = find(world.accounts, c.req.param("id"));
    const { amount } = z.strictObject({ amount: positiveDecimal }).parse(await c.req.json());
    book(account, [transferIn(world.clock.now(), amount, "Top-up")]);
    return c.json({ balance: formatCents(account.balance, account.currency) });
  });

  app.post("/_sim/accounts/:id/rows", async (c) => {
    const account = find(world.accounts, c.req.param("id"));
    const { count, from, to, seed } = rowsToLoad.parse(await c.req.json());
    const random = seededRandom(seed);
    const days = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
    const dateOf = (index: number): string => wireDate(Date.parse(from) + Math.floor((index * days) / count) * DAY_MS);
    book(
      account,
      Array.from({ length: count }, (_, index) => randomRow(random, account.currency, dateOf(index), 50)),
    );
    return c.json({ rows: account.ledger.length });
  });

  app.get("/_sim/accounts/:id/rows", (c) => {
    const account = find(world.accounts, c.req.param("id"));
    return c.json(account.ledger.map((row) => viewLedgerRow(world, account, row)));
  });
}

async function change(c: Context, target: object, changes: z.ZodType<object>): Promise<Response> {
  Object.assign(target, changes.parse(await c.req.json()));
  return c.json({});
}

function find<Value>(records: Map<string, Value>, id: string): Value {
  return records.get(id) ?? refuse(404, `There is no ${id}`);
}

/** By its own reference or its request's. */
function findInstruction(world: World, reference: string): Instruction {
  const request = world.requests.get(reference);
  if (!request) return find(world.instructions, reference);
  return request.outcome?.status === "Accepted"
    ? request.outcome.instruction
    : refuse(409, "The request has no instruction");
}

function viewPayment(world: World, instruction: Instruction): object {
  return {
    ...viewInstruction(world, instruction),
    totalDebit: formatCents(instruction.totalDebit, instruction.account.currency),
    destination: instruction.destination ?? null,
  };
}
