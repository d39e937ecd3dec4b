import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import type { SimulatorClock } from "@fintech-mcp/mcp-core/simulator";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { type Account, type Corporate, PERMISSIONS, type Permission, type User, type World } from "../world.ts";
import { seedPayees } from "./payees.ts";

const CORPORATES = [
  {
    reference: "CORP-8842",
    name: "Northwind Trading Ltd",
    guarded: true,
    accounts: { "CCA-1001": "GBP", "CCA-1002": "USD", "CCA-1003": "EUR", "CCA-1004": "JPY", "CCA-1005": "USD" },
  },
  {
    reference: "CORP-9110",
    name: "Northwind Logistics BV",
    guarded: false,
    accounts: { "CCA-2001": "EUR", "CCA-2002": "GBP" },
  },
  { reference: "CORP-7000", name: "Proseware Ltd", guarded: true, accounts: { "CCA-7001": "GBP", "CCA-7002": "EUR" } },
];

/** Northwind's client credentials. */
export const API_CLIENT = { id: "sim-client", secret: "sim-client-secret" };

const NORTHWIND = { "CORP-8842": "direct", "CORP-9110": "inherited" } as const;
const READS: Permission[] = ["account_read", "instruction_read", "beneficiary_read"];

function user(
  id: string,
  domain: string,
  assignments: Record<string, "direct" | "inherited">,
  permissions: readonly Permission[] = PERMISSIONS,
): [string, User] {
  const email = `${id}@${domain}.example`;
  return [id, { id, email, assignments: new Map(Object.entries(assignments)), permissions: [...permissions] }];
}

/** The sample users and corporates, with their payees and empty accounts. */
export function createWorld(clock: SimulatorClock, clientOf: World["clientOf"]): World {
  const payees = seedPayees(new Date(clock.now() - 430 * DAY_MS).toISOString());
  const corporates = CORPORATES.map(({ reference, name, guarded, accounts }) => {
    const corporate: Corporate = {
      reference,
      name,
      requiresOtp: guarded,
      requiresApproval: guarded,
      accounts: [],
      payees: new Map(payees[reference]?.map((payee) => [payee.externalReference, payee])),
      instructions: { all: [], open: new Set() },
    };
    corporate.accounts = Object.entries(accounts).map(([account, currency]) =>
      emptyAccount(corporate, account, currency),
    );
    return corporate;
  });
  return {
    clock,
    clientOf,
    settings: { ...DEFAULT_SETTINGS },
    users: new Map([
      user("owner", "northwind", NORTHWIND),
      user("colleague", "northwind", NORTHWIND),
      user("limited", "northwind", { "CORP-8842": "direct" }, READS),
      user("stranger", "proseware", { "CORP-7000": "direct" }),
      [API_CLIENT.id, { ...user(API_CLIENT.id, "northwind", NORTHWIND)[1], isMachine: true }],
    ]),
    corporates: new Map(corporates.map((corporate) => [corporate.reference, corporate])),
    accounts: new Map(corporates.flatMap(({ accounts }) => accounts).map((account) => [account.reference, account])),
    instructions: new Map(),
    requests: new Map(),
    quotes: new Map(),
    payments: [],
    agenda: [],
    mail: [],
  };
}

function emptyAccount(corporate: Corporate, reference: string, currency: string): Account {
  const instructions = { all: [], open: new Set<never>() };
  return { reference, corporate, currency, balance: 0n, reserved: 0n, ledger: [], instructions };
}
