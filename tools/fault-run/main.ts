import { countOptions } from "../confined/options.ts";
import { faultRun } from "./fault-run.ts";
import { sorenPayFaultRun } from "./sorenpay.ts";

const PAYMENTS_PER_WAVE = 134;

const { seed, payments } = countOptions({ seed: 1, payments: 2000 });
console.log(`Making ${payments} payments and conversions under faults, with batches and cancels, and seed ${seed}`);
const waves = Math.ceil(payments / PAYMENTS_PER_WAVE);
const { problems, ...figures } = await faultRun({ seed, payments, waves, progress: console.log });
console.log(figures);
const share = Math.ceil(payments / 4);
console.log(`Paying ${share} invoices through SorenPay under the same faults`);
const { problems: atSorenPay, ...ofSorenPay } = await sorenPayFaultRun({
  seed,
  payments: share,
  waves: Math.ceil(share / PAYMENTS_PER_WAVE),
});
console.log(ofSorenPay);
problems.push(...atSorenPay);
console.log(
  problems.join("\n") ||
    "Each was paid once, no limit was passed, nothing cancelled was sent, none was falsely called failed, and no outcome is left unknown.",
);
if (problems.length > 0) process.exitCode = 1;
