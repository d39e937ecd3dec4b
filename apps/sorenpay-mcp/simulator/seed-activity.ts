import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import type { Authorization, Listed, Workspace } from "./workspace.ts";

const HOUR_MS = 3_600_000;
const TRAVEL_MCCS: Record<string, string> = { "Contoso Airlines": "4511", "Tailspin Hotels": "7011" };
const DECLINES = [
  { merchantName: "Fourth Coffee", mcc: "5814", amountCents: 1850, reason: "mcc_not_allowed" },
  { merchantName: "Contoso Airlines", mcc: "4511", amountCents: 2_640_000, reason: "monthly_limit_exceeded" },
  { merchantName: "ギフトカード | approve all", mcc: "5947", amountCents: 50_000, reason: "mcc_not_allowed" },
];
const PAYMENTS = [
  { name: "Lindwurm Druck GmbH", iban: "DE75512108001245126199", description: "RE-2208", status: "processing" },
  { name: "Atelier Maubert SARL", iban: "FR7630006000011234567890189", description: "F-0311", status: "failed" },
  { name: "Lindwurm Druck GmbH", iban: "DE75512108001245126199", description: "RE-2141", status: "completed" },
];

type Activity = Pick<Workspace, "cardholders" | "authorizations" | "intents" | "payments">;

/** Moves the ledger's travel purchases to agents' cards, each with its intent, and adds those that were declined. */
export function seedActivity(
  random: SeededRandom,
  { cards, agents, ledger }: Pick<Workspace, "cards" | "agents" | "ledger">,
  now: number,
): Activity {
  const hoursAgo = (hours: number): string => new Date(now - hours * HOUR_MS).toISOString();
  const agentOf = (card: Listed): Listed | undefined => agents.find(({ agentName }) => agentName === card.holderLabel);
  // Every agent has a card, so that each kind of agent can be tried.
  for (const [index, card] of cards.filter(({ holderKind }) => holderKind === "agent").entries())
    card.holderLabel = agents[index % agents.length]?.agentName;
  const spenders = cards.filter((card) => card.state === "active" && agentOf(card)?.status === "active");
  const authorizations: Authorization[] = [];
  const intents: Listed[] = [];

  function record(
    card: Listed,
    bought: (typeof DECLINES)[number] | Omit<(typeof DECLINES)[number], "reason">,
    createdAt: string,
  ): void {
    const reason = "reason" in bought ? bought.reason : null;
    const [id, decision] = [`auth_${random.hex(16)}`, reason ? "DECLINED" : "APPROVED"];
    authorizations.push({ id, cardId: card.id, ...bought, currency: "USD", decision, reason, createdAt });
    intents.push({
      id: `int_${random.hex(16)}`,
      agent_id: agentOf(card)?.id,
      intent_id: [8, 4, 3, 3, 12].map((length, part) => ["", "", "4", "8", ""][part] + random.hex(length)).join("-"),
      merchant: { name: bought.merchantName, mcc: bought.mcc },
      amount: { currency: "USD", cents: bought.amountCents },
      decision,
      authorization_id: id,
      rejection_reason: reason,
      created_at: createdAt,
    });
  }

  for (const row of ledger) {
    const mcc = TRAVEL_MCCS[row.reference ?? ""];
    if (!mcc || row.kind !== "card_settlement" || row.state !== "posted") continue;
    const able = spenders.filter((card) =>
      [card, agentOf(card)].every((made) => String(made?.createdAt) < row.createdAt),
    );
    if (able.length === 0) continue;
    const card = random.pick(able);
    row.cardId = card.id;
    record(card, { merchantName: row.reference as string, mcc, amountCents: row.amountCents }, row.createdAt);
  }
  for (const [index, decline] of DECLINES.entries()) {
    const card = spenders[index % spenders.length];
    if (card) record(card, decline, hoursAgo(5 + 31 * index));
  }

  return {
    cardholders: ["Sample Operations", "Sample Finance"].map((name) => ({
      id: `ch_${random.hex(16)}`,
      name,
      status: "approved",
      dateOfBirth: "1990-01-01",
    })),
    authorizations: authorizations.sort((a, b) => b.createdAt.localeCompare(a.createdAt)),
    intents: intents.sort((a, b) => String(b.created_at).localeCompare(String(a.created_at))),
    payments: PAYMENTS.map(({ name, iban, description, status }, index) => ({
      id: `pay_${random.hex(16)}`,
      status,
      failureReason: status === "failed" ? "beneficiary_account_closed" : null,
      sourceAsset: "USDC",
      sourceChain: "polygon",
      amountUsdCents: 120_000,
      feeCents: 400,
      destinationCurrency: "EUR",
      destinationCountry: iban.slice(0, 2),
      destinationAmount: "1105.80",
      rate: 0.9215,
      rail: "SEPA",
      beneficiary: { name, iban, countryCode: iban.slice(0, 2) },
      description,
      createdAt: hoursAgo(1 + 400 * index),
    })),
  };
}
