import { ServerResponse } from "node:http";

/** A reader that asks for nothing for this long is taken to have gone. */
export const STALL_MS = 30_000;

interface Pacing {
  /** The reply that the stream is the body of, if it is one. */
  outgoing?: unknown;
  /** Called once, however the stream ends. */
  onEnd?(): void;
}

/**
 * Takes each piece from `source` only when the reader asks for it. If the reader stalls or the source fails, the stream
 * breaks off and never closes, so that a part cannot be taken for the whole.
 */
export function pacedStream(
  source: AsyncIterator<Uint8Array>,
  { outgoing, onEnd }: Pacing,
): ReadableStream<Uint8Array> {
  let timer: NodeJS.Timeout;
  let hasEnded = false;

  function end(): void {
    if (hasEnded) return;
    hasEnded = true;
    clearTimeout(timer);
    source.return?.().catch(() => {});
    onEnd?.();
  }

  function breakOff(controller: ReadableStreamDefaultController, error: unknown): void {
    end();
    // Hono's adapter would do the same for a stream's error, after printing it into the log as plain text.
    if (outgoing instanceof ServerResponse) outgoing.destroy();
    else controller.error(error);
  }

  function watch(controller: ReadableStreamDefaultController): void {
    timer = setTimeout(() => breakOff(controller, new Error("The reader has stalled")), STALL_MS).unref();
  }

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    if (hasEnded) return;
    clearTimeout(timer);
    try {
      const { done, value } = await source.next();
      if (hasEnded) return;
      if (done) {
        end();
        return controller.close();
      }
      watch(controller);
      controller.enqueue(value);
    } catch (error) {
      breakOff(controller, error);
    }
  }

  return new ReadableStream({ start: watch, pull, cancel: end }, { highWaterMark: 0 });
}
