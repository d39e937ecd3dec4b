import { createWriteStream } from "node:fs";
import type { Writable } from "node:stream";
import type { DestinationStream } from "pino";

const UNHURRIED_WAIT_MS = 10;
/** While nothing reads standard error, lines past this are dropped, so that logging cannot exhaust memory. */
const MAX_UNWRITTEN_BYTES = 16 * 2 ** 20;

let shared: DestinationStream | undefined;
let mayWait = false;

/** Lets the lines that `log` writes wait a moment for others, because a write costs more than making a line. */
export function unhurried(log: () => void): void {
  mayWait = true;
  try {
    log();
  } finally {
    mayWait = false;
  }
}

/** Standard error, which all of a process's loggers share. Standard output belongs to the protocol on stdio. */
export function logOutput(): DestinationStream {
  shared ??= gatherLines(standardError());
  return shared;
}

/**
 * Node's own stream never blocks on a full pipe, where a thread that wrote to it would, and would then keep the process
 * from exiting. On Windows it does block, and the whole server with it, so there a thread is the lesser harm.
 */
function standardError(): DestinationStream {
  const stream: Writable = process.platform === "win32" ? createWriteStream("", { fd: 2 }) : process.stderr;
  // A reader that has left is no reason to stop.
  stream.on("error", () => {});
  return { write: (lines) => void (stream.writableLength < MAX_UNWRITTEN_BYTES && stream.write(lines)) };
}

/** A line that is not `unhurried` may be the only record of a payment: it goes at once, with those before it. */
export function gatherLines(output: DestinationStream): DestinationStream {
  let waiting = "";

  function pass(): void {
    if (waiting) output.write(waiting);
    waiting = "";
  }

  return {
    write(line) {
      if (mayWait && !waiting) setTimeout(pass, UNHURRIED_WAIT_MS);
      waiting += line;
      if (!mayWait) pass();
    },
  };
}
