/** Quick at first, when Sokin is at work, then slow, when it is a person in the portal who is awaited. */
export function pollDelayMs(pollsSoFar: number): number {
  return Math.min(750 * 1.5 ** pollsSoFar, 15_000);
}
