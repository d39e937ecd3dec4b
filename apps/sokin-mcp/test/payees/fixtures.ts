import { privateRedis } from "../support/deployment.ts";
import { startSandbox } from "../support/sandbox.ts";

export const MINUTE = 60_000;
export const FULL = { meta: { "sokin.com/full-response": true } };
/** The first needs a code, and the second does not. */
export const GUARDED = { corporate_reference: "CORP-8842" };
export const OPEN = { corporate_reference: "CORP-9110" };
/** The simulator's banks know its holder as Contoso Handels GmbH. */
export const CONTOSO_IBAN = "DE66100000000000000101";
export const ANSWER = "marmalade";

export function payee(currency_code, country_code, payment_rail, destination, name = "Acme Ltd") {
  const address = { addressLineOne: "2 High Street", city: "Leeds", postalCode: "LS1 1AA" };
  const identity = { display_name: name, entity_type: "company", company: { name }, address };
  return { ...GUARDED, ...identity, currency_code, country_code, payment_rail, ...destination };
}

export const account = (accountNumber, institution) => ({
  bank_account: { accountNumber, accountNumberType: "account_number", institution },
});
export const iban = (accountNumber) => ({
  bank_account: { accountNumber, accountNumberType: "iban", institution: { bic: "COBADEFFXXX" } },
});
export const ukPayee = (number = "12345678", name = "Acme Ltd") =>
  payee("GBP", "GB", "faster_payments", account(number, { branchCode: "200000" }), name);
export const sepaPayee = (number = "DE02120300000000202051", name = "Acme GmbH") =>
  payee("EUR", "DE", "sepa", iban(number), name);
export const eTransferPayee = (securityAnswer = ANSWER) =>
  payee("CAD", "CA", "e_transfer", {
    e_transfer: { email: "pat@example.com", securityQuestion: "Jam?", securityAnswer },
  });
export const internalPayee = {
  ...GUARDED,
  display_name: "Proseware Ltd",
  currency_code: "GBP",
  payment_rail: "internal",
  sokin_internal: { corporateReference: "CORP-7000" },
};
export const newAccount = (accountNumber = "87654321") => ({
  ...GUARDED,
  beneficiary_id: "BEN-3303",
  bank_account: { accountNumber },
});

/** What the simulator itself holds. */
export function books(sim) {
  const path = (rest, { corporate_reference }) => `/beneficiaries${rest}corporateReference=${corporate_reference}`;
  return {
    mail: () => sim.get("mail"),
    code: async () => (await sim.get("mail"))[0].code,
    payees: async (name, corporate = GUARDED) => (await sim.api("GET", path(`?search=${name}&`, corporate))).body.data,
    stored: async (id, corporate = GUARDED) => (await sim.api("GET", path(`/${id}?`, corporate))).body.data,
    /** Creates and patches that have reached it. */
    writes: async () =>
      (await sim.get("requests")).filter(
        (each) => each.method === "PATCH" || /^POST \/beneficiaries\?/.test(`${each.method} ${each.path}`),
      ),
    /** Spoils the next create, and not the dry run that a trigger starts with. */
    spoilCreate: (fault, isTrigger = false) =>
      sim.post("faults", { method: "POST", path: "/beneficiaries", skip: Number(isTrigger), ...fault }),
  };
}

export async function startPayees(environment = {}) {
  const sandbox = await startSandbox(environment);
  const sokin = books(sandbox.sim);
  const create = (args, options = {}) => sandbox.call("create_beneficiary", args, options);
  const update = (args, options = {}) => sandbox.call("update_beneficiary", args, options);
  /** The second call, with the newest code. */
  const redeem = async (tool, args, options = {}) => tool({ ...args, otp_code: await sokin.code() }, options);
  const confirm = async (tool, args, options = {}) => {
    await tool(args);
    return redeem(tool, args, options);
  };
  return { ...sandbox, ...sokin, create, update, redeem, confirm };
}

/** As `startPayees`, on a Redis of its own, with one control for the gate's clock and the simulator's. */
export async function startPayeesOnRedis() {
  const { server, redis, advanceGate } = await privateRedis();
  const started = await startPayees({ REDIS_URL: server.url });
  return { ...started, server, redis, advance: (ms) => Promise.all([advanceGate(ms), started.sim.advance(ms)]) };
}
