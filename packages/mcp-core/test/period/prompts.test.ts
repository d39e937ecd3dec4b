import { afterEach, expect, it, vi } from "vitest";
import { spendingReview } from "../../src/period/index.ts";

afterEach(() => vi.useRealTimers());

it.each([
  ["2024-03", ["from 2024-03-01 to 2024-03-31", "from 2024-02-01 to 2024-02-29"]],
  ["2026-01", ["from 2026-01-01 to 2026-01-31", "from 2025-12-01 to 2025-12-31"]],
  [undefined, ["from 2025-12-01 to 2025-12-31", "from 2025-11-01 to 2025-11-30"]],
])("gives the days of the month %s, or else of last month, and of the one before", (month, periods) => {
  vi.useFakeTimers({ now: new Date("2026-01-31T23:00:00Z") });
  const text = spendingReview({ totals: "totals", byParty: "by party" }).write({ month }, () => true);
  expect(text.match(/from [\d-]+ to [\d-]+/g)).toEqual(periods);
});
