import { onTestFinished } from "vitest";

type Running = { stop(): unknown } | { close(): unknown };

/** Waits for a server, a client or a Redis to start, and ends it with the running test. */
export async function forTest<T extends Running>(starting: T | Promise<T>): Promise<T> {
  const started = await starting;
  onTestFinished(async () => void (await ("stop" in started ? started.stop() : started.close())));
  return started;
}
