import { expect } from "vitest";
import { startPayments, startPaymentsOnRedis } from "../payments/fixtures.ts";
import { batchCalls } from "./rows.ts";

export const startBatches = async (environment = {}) => withBatches(await startPayments(environment));
export const startBatchesOnRedis = async () => withBatches(await startPaymentsOnRedis());

function withBatches(started) {
  return {
    ...started,
    ...batchCalls(started),
    /** The same payment as a row, on its own. */
    single: ({ beneficiary, ...row }) => started.prepare({ beneficiary_reference: beneficiary, ...row }),
    editPayee: (id, changes) => started.sim.post(`corporates/CORP-8842/payees/${id}`, changes),
  };
}

export const note = (lines, pattern) => expect.objectContaining({ lines, message: expect.stringMatching(pattern) });
