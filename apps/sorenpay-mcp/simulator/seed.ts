import { type SeededRandom, seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { seedActivity } from "./seed-activity.ts";
import { seedLedger } from "./seed-ledger.ts";
import type { Listed, Workspace } from "./workspace.ts";

const HOUR_MS = 3_600_000;
const HOLDERS = ["Travel", "Cloud hosting", "Marketing", "Office", "Recruiting", "東京オフィス", "Events"];
const AGENTS = ["travel-booker", "invoice-payer", "ads-optimiser", "procurement", "legacy-scraper"];
const RECENT_STATUSES = ["awaiting_payment", "confirming", "pending", "completed", "awaiting_payment"];
const OLD_STATUSES = ["completed", "completed", "completed", "completed", "expired", "underpaid", "failed"];

export function seedWorkspace(
  size: { id: string; seed: number; ledgerRows: number; cards: number; agents: number; sessions: number },
  now: number,
): Workspace {
  const random = seededRandom(size.seed);
  const list = (count: number, hoursApart: number, make: Maker): Listed[] =>
    Array.from({ length: count }, (_, index) => {
      const createdAt = now - (index + 0.25) * hoursApart * HOUR_MS;
      return { ...make(random, index, count, createdAt), createdAt: new Date(createdAt).toISOString() };
    });
  const cards = list(size.cards, 11_500 / size.cards, card);
  const lists = {
    cards,
    agents: list(size.agents, 1500, agent),
    sessions: list(size.sessions, 30, session),
    ledger: seedLedger(random, size.ledgerRows, now, cards),
  };
  return { id: size.id, ...lists, ...seedActivity(random, lists, now), replies: new Map(), clampCents: null };
}

type Maker = (random: SeededRandom, index: number, count: number, createdAt: number) => Listed;

/** The only frozen card is the oldest, so that a limit applied before the filter hides it. */
const card: Maker = (random, index, count) => {
  const forAgent = index % 3 === 1;
  const usual = index % 9 === 8 ? "terminated" : "active";
  return {
    id: `crd_${random.hex(16)}`,
    type: index % 6 === 0 ? "physical" : "virtual",
    holderKind: forAgent ? "agent" : "human",
    holderLabel: forAgent ? random.pick(AGENTS) : `${HOLDERS[index % HOLDERS.length]} ${count - index}`,
    last4: String(random.int(0, 9999)).padStart(4, "0"),
    state: index === count - 1 ? "frozen" : index === 0 ? "shipping" : usual,
    mode: forAgent && random.chance(30) ? "single_use" : "multi_use",
    perTxnLimitCents: random.pick([75_000, 100_000, 250_000, null]),
    monthlyLimitCents: random.pick([500_000, 1_000_000, 2_500_000]),
    allowedMccs: forAgent ? ["4511", "7011"] : null,
    allowedMerchants: index % 6 === 1 ? ["Contoso Airlines", "Tailspin Hotels"] : [],
    reapCardToken: `reap_tok_${random.hex(24)}`,
  };
};

const agent: Maker = (random, index) => ({
  id: `agt_${random.hex(16)}`,
  agentName: AGENTS[index],
  status: ["active", "active", "frozen", "active", "terminated"][index],
  protocols: ["TAP", "MPP", "ACP"].slice(0, 3 - (index % 3)),
  keyFingerprint: random.hex(32),
});

/** The oldest session, like the fifth newest, still says `awaiting_payment` although its time is up. */
const session: Maker = (random, index, count, createdAt) => {
  const status = index === count - 1 ? "awaiting_payment" : (RECENT_STATUSES[index] ?? random.pick(OLD_STATUSES));
  const amountUsdCents = random.int(1500, 400_000);
  const paid = status === "completed" || status === "underpaid" || status === "confirming";
  return {
    id: `cs_${random.hex(16)}`,
    merchantReference: `ORDER-${7000 + count - index}`,
    amountUsdCents,
    status,
    expiresAt: new Date(createdAt + 96 * HOUR_MS).toISOString(),
    description: random.pick(["Annual plan", "Consulting, 4 hours", "追加ライセンス", null]),
    acceptedAssets: ["USDC", "USDT"],
    selectedAsset: paid ? random.pick(["USDC", "USDT"]) : null,
    txHash: paid ? `0x${random.hex(64)}` : null,
    confirmations: paid ? (status === "confirming" ? 3 : 12) : null,
    receivedUsdCents: paid ? amountUsdCents - (status === "underpaid" ? 500 : 0) : null,
    paidAt: status === "completed" ? new Date(createdAt + HOUR_MS).toISOString() : null,
    webhookSecret: `whsec_${random.hex(24)}`,
  };
};
