import { describe, expect, it } from "vitest";
import { PAYMENT, twice } from "./support/orders.ts";
import { PAY, PAYMENTS_PATH, startWriting } from "./support/writing.ts";

const to = (change) => ({ beneficiary: { ...PAYMENT.beneficiary, ...change } });
const holdsOf = ({ data }) => data.data.review.holds;

describe("a payment", () => {
  it("is finished from the text alone, once, and followed to its end", async () => {
    const { call, preview, paid, simulator } = await startWriting();
    const { text, data } = await preview(to({ iban: "de89 3704 0044 0532 0130 00" }));
    for (const fact of ["250.00 USD", "230.37 EUR", "Total: 251.62 USD", "DE••••3000", "final rate is SorenPay's"])
      expect(text).toContain(fact);
    expect(JSON.stringify([text, data])).not.toContain("0532013000");
    expect(await paid()).toEqual([]);

    const confirm = () => call(PAY, { ...PAYMENT, confirmation_key: /confirmation_key="(.+?)"/.exec(text)[1] });
    const results = await Promise.all([confirm(), confirm(), confirm()]);
    expect(results.map((each) => each.data.status)).toContain("submitted");
    const [{ id, ...payment }, ...others] = await paid();
    expect([payment, others]).toMatchObject([{ ...PAYMENT, idempotencyKey: data.confirmationKey }, []]);
    await simulator.send("POST", `payments/${id}/completed`);
    expect((await confirm()).text).toMatch(
      /^Done: .*final rate is SorenPay's: it gives 0.9215.*this call sent nothing/,
    );
    expect((await call("list_intl_payments", { id })).data.data).toMatchObject([
      { status: "completed", account: "DE••••3000" },
    ]);
  });

  it.each([
    [to({ iban: "DE89370400440532013001" }), "wrong. Ask the user for beneficiary.iban again"],
    [to({ iban: "0532013000" }), "not a valid IBAN"],
    [to({ swiftBic: "12" }), "not a BIC"],
    [{ destinationCountry: "FR" }, "an account in DE"],
    [{ destinationCurrency: "JPY" }, "unsupported_corridor"],
    [
      { destinationCurrency: "HKD", destinationCountry: "HK", ...to({ iban: "004-123-456789" }) },
      "Give beneficiary.swiftBic",
    ],
    [{ repeat_of: "pay_1" }, "Leave repeat_of out"],
  ])("is refused for %j", async (change, cause) => {
    expect(await (await startWriting()).preview(change)).toMatchObject({
      isError: true,
      text: expect.stringContaining(cause),
    });
  });

  it("goes to an account number where there are no IBANs, with a warning", async () => {
    const { preview } = await startWriting();
    const order = {
      destinationCurrency: "HKD",
      destinationCountry: "HK",
      ...to({ iban: "004-123-456789", swiftBic: "HSBCHKHH" }),
    };
    expect((await preview(order)).text).toContain("could not be checked");
  });

  it("is sent only as it was reviewed, and only by its own user", async () => {
    const { preview, confirm, connectWith, paid } = await startWriting();
    const shown = await preview();
    expect((await confirm(shown, to({ name: "Other" }))).text).toContain("differ from the preview");
    const { call } = await connectWith({ token: "sandbox-colleague" });
    const confirmation_key = shown.data.confirmationKey;
    expect((await call(PAY, { ...PAYMENT, confirmation_key })).text).toContain("is not known");
    expect((await call("cancel_review", { confirmation_key })).data.status).toBe("no_record");
    expect(await paid()).toEqual([]);
  });

  it.each([
    [{ rateBasisPoints: -1 }, 0],
    [{ feeCents: 1 }, 0],
    [{ rateBasisPoints: 20 }, 1],
  ])("is quoted again, and after %j is sent %i times", async (move, count) => {
    const { preview, confirm, simulator, paid } = await startWriting();
    const shown = await preview();
    await simulator.send("POST", "rates", move);
    expect((await confirm(shown)).text).toContain(count ? "Accepted" : "worse than was reviewed");
    expect(await paid()).toHaveLength(count);
  });

  it("reads SorenPay's 409 for KYB as a refusal, and not as an unknown outcome", async () => {
    const { pay, configure, paid } = await startWriting();
    await configure({ kybApproved: false });
    expect(await pay()).toMatchObject({ isError: true, text: expect.stringMatching(/kyb_required.*changed nothing/) });
    await configure({ kybApproved: true });
    expect([(await pay()).data.status, (await paid()).length]).toEqual(["submitted", 1]);
  });
});

describe("an invoice", () => {
  it("is paid once, however it is retyped and whatever the rate has done", async () => {
    const { pay, paid, simulator } = await startWriting();
    const { reference } = (await pay()).data.data;
    await simulator.send("POST", "rates", { rateBasisPoints: 40 });
    for (const change of [{}, { description: "invoice 01041" }, { sourceAsset: "USDT" }, to({ name: "ACME" })])
      expect((await pay(change)).data.data).toMatchObject({ status: "duplicate", reference });
    expect((await pay({ description: "INV-1042" })).data.status).toBe("submitted");
    expect(await paid()).toHaveLength(2);
  });

  it("that was paid outside this server is not paid again", async () => {
    const { post, pay, paid } = await startWriting();
    const { payment } = await post(PAYMENTS_PATH, { ...PAYMENT, description: "1041" });
    expect((await pay()).data.data).toMatchObject({ status: "duplicate", reference: payment.id });
    expect(await paid()).toHaveLength(1);
  });

  it.each(["spec", "published"])(
    "is paid once by two keys at one moment, and apart in another workspace (%s)",
    async (shape) => {
      const { call, connectWith, configure, paid } = await startWriting();
      await configure({ shape });
      const colleague = await connectWith({ token: "sandbox-colleague" });
      await Promise.all([twice(call, PAY, PAYMENT), twice(colleague.call, PAY, { ...PAYMENT, description: "1041" })]);
      expect(await paid()).toHaveLength(1);
      expect((await (await connectWith({ token: "sandbox-stranger" })).call(PAY, PAYMENT)).data.status).toBe("preview");
    },
  );

  it("can be paid again after a failure, or on purpose once it is complete", async () => {
    const { pay, preview, simulator } = await startWriting();
    await simulator.send("POST", `payments/${(await pay()).data.data.reference}/failed`);
    const { status, reference } = (await pay()).data.data;
    expect([status, (await preview({ repeat_of: reference })).data.status]).toEqual(["submitted", "duplicate"]);
    await simulator.send("POST", `payments/${reference}/completed`);
    expect((await pay({ repeat_of: reference })).data.status).toBe("submitted");
    expect((await pay({ repeat_of: reference })).data.status).toBe("duplicate");
  });

  it.each([
    ["possible_duplicate", { description: "INV-1041-2" }],
    ["bank_details_changed", { description: "INV-7", ...to({ name: "ACME gmbh", iban: "DE02120300000000202051" }) }],
  ])("is held as %s until that is acknowledged", async (code, change) => {
    const { pay, preview, confirm, paid } = await startWriting();
    await pay();
    const shown = await preview(change);
    const [{ id }] = holdsOf(shown);
    expect(shown.text).toContain(`Hold ${id} (${code})`);
    expect(await confirm(shown, change)).toMatchObject({ isError: true, text: expect.stringContaining(id) });
    expect(await paid()).toHaveLength(1);
    expect((await confirm(shown, { ...change, acknowledge: [id] })).data.status).toBe("submitted");
  });

  it("is not previewed while earlier payments cannot be read, and warns if they never can", async () => {
    const { preview, simulator } = await startWriting();
    await simulator.fault({ method: "GET", path: PAYMENTS_PATH, status: 500 });
    expect((await preview()).text).toMatch(/could not be read.*changed nothing/);
    await simulator.fault({ method: "GET", path: PAYMENTS_PATH, status: 403, body: "<h1>Access denied</h1>" });
    expect((await preview()).text).toMatch(/could not be read|firewall/);
    await simulator.fault({ method: "GET", path: PAYMENTS_PATH, status: 403 });
    expect((await preview()).text).toContain("may not list payments");
  });
});
