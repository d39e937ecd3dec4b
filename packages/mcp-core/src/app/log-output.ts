import { type DestinationStream, destination } from "pino";

/** The message of the line that every tool call writes. */
export const CALL_MESSAGE = "call";

const CALL_LINE_END = `"msg":"${CALL_MESSAGE}"}\n`;
const CALL_LINE_WAIT_MS = 10;
/** While nothing reads standard error, lines past this are dropped, so that logging cannot exhaust memory. */
const MAX_UNWRITTEN_BYTES = 16 * 2 ** 20;

interface LogOutput extends DestinationStream {
  /** pino calls this after a fatal line. */
  flushSync(): void;
}

let shared: LogOutput | undefined;

/** Standard error, which all of a process's loggers share. Standard output belongs to the protocol on stdio. */
export function logOutput(): LogOutput {
  shared ??= gatherCallLines(destination({ fd: 2, sync: false, maxLength: MAX_UNWRITTEN_BYTES }));
  return shared;
}

/**
 * Each write wakes a thread, which costs more than making the line, so a call's line waits a moment for others. Any
 * other line may be the only record of a payment: it goes at once, with those before it.
 */
export function gatherCallLines(output: LogOutput): LogOutput {
  let waiting = "";

  function pass(): void {
    if (waiting) output.write(waiting);
    waiting = "";
  }

  return {
    write(line) {
      const mayWait = line.endsWith(CALL_LINE_END);
      if (mayWait && !waiting) setTimeout(pass, CALL_LINE_WAIT_MS);
      waiting += line;
      if (!mayWait) pass();
    },
    flushSync: () => output.flushSync(),
  };
}
