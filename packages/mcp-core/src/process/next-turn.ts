let turn: Promise<void> | undefined;

/**
 * Holds the requests, and the provider's replies, that arrive in one turn of the event loop and lets them go on together,
 * so that each stage runs for all of them while its code is hot. Under load that saves far more than the wait costs.
 */
export function nextTurn(): Promise<void> {
  turn ??= new Promise((resolve) => {
    setImmediate(() => {
      turn = undefined;
      resolve();
    });
  });
  return turn;
}
