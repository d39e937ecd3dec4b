import { seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { describe, expect, it } from "vitest";
import { advance, CHEETAH, jump, newRun, type Run, speedOf } from "../../widgets/cheetah-dash/run.ts";
import { openPreview } from "./preview-host.ts";

const FRAME = 1 / 60;

function peakAfter(jumpFrames: number[]) {
  const run = newRun();
  const heights = Array.from({ length: 90 }, (_, frame) => {
    if (jumpFrames.includes(frame)) jump(run);
    advance(run, FRAME, () => 0.9);
    return run.y;
  });
  return Math.max(...heights);
}

/** Jumps as a person would: by how soon the next obstacle arrives, and again at the top for a mound. */
function play(run: Run, mayDoubleJump: boolean) {
  const next = run.things.find(({ kind, x, width }) => kind !== "coin" && x + width > CHEETAH.x);
  if (!next || next.kind === "vulture") return;
  const secondsAway = (next.x - CHEETAH.x - CHEETAH.width) / speedOf(run);
  const isMound = next.kind === "mound";
  if (secondsAway > (isMound ? 0.42 : 0.15)) return;
  if (run.jumps === 0 || (isMound && mayDoubleJump && run.climb < 100)) jump(run);
}

function playFor(seconds: number, seed: number, mayDoubleJump: boolean) {
  const [run, random] = [newRun(), seededRandom(seed)];
  while (!run.crashed && run.seconds < seconds) {
    play(run, mayDoubleJump);
    advance(run, FRAME, () => random.int(0, 999) / 1000);
  }
  return run;
}

describe("the rules", () => {
  it("allow a second jump in mid-air and no third", () => {
    expect(peakAfter([0, 15])).toBeGreaterThan(peakAfter([0]) * 1.5);
    expect(peakAfter([0, 15, 25])).toBe(peakAfter([0, 15]));
  });

  it("lay courses that can be cleared for two minutes, but only with double jumps", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const run = playFor(120, seed, true);
      expect(run.crashed, `seed ${seed} at ${run.seconds} s`).toBe(false);
      expect(run.coins).toBeGreaterThan(20);
      expect(playFor(120, seed, false).crashed).toBe(true);
    }
  });
});

it("starts on Space, keeps the best score, restarts on a tap and pauses when left", async () => {
  const { page, card, press, button, inspect } = await openPreview();
  await press("Cheetah Dash");
  await card.getByText("Ready to run?").waitFor();
  await inspect("game-ready");

  await button("Run").press("Space");
  const score = (await card.getByText("New best:").textContent())?.match(/\d+/)?.[0];
  expect(Number(score)).toBeGreaterThan(0);
  expect(await card.getByRole("status").textContent()).toBe(`Best ${score}`);
  await inspect("game-over");

  // With time stopped, the second run cannot end before the focus leaves.
  await page.clock.pauseAt(Date.now() + 600_000);
  await button("Run").dispatchEvent("pointerdown");
  await button("Jump").blur();
  await card.getByText("Paused").waitFor();
  await card.getByText("Score 0").waitFor();
  await page.clock.resume();
  await inspect("game-paused");
});

it("starts on Space as soon as it appears, and after a click beside the track", async () => {
  const { page, card, press } = await openPreview();
  await press("Cheetah Dash");
  await card.getByText("Ready to run?").waitFor();
  await page.keyboard.press("Space");
  await card.getByText("New best:").waitFor();

  await page.clock.pauseAt(Date.now() + 600_000);
  await card.getByRole("heading").click();
  await page.keyboard.press("Space");
  expect(await card.getByRole("button").getAttribute("aria-label")).toBe("Jump");
});
