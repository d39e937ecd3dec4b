import { type Logger, pino } from "pino";
import { logOutput } from "../process/log-output.ts";
import { UpstreamError } from "../provider/upstream-error.ts";

const MAX_CAUSES = 3;
/** The fixed parts of V8's and ioredis's commonest messages. These errors have no code to tell them apart. */
const FIXED_WORDS =
  /^(Cannot (read|set) properties of (undefined|null)|Cannot destructure|Cannot mix BigInt|Invalid (time value|(array|string) length)|Maximum call stack size exceeded|Division by zero|Command timed out|Connection is closed|Stream isn't writeable|Socket timeout|Reached the max retries|Cluster isn't ready)|is not (a function|iterable|defined|valid JSON)$|to a BigInt$/;

export function createLogger(app: string, level: string): Logger {
  return pino({ level, base: { app }, serializers: { err: describeError, error: describeError } }, logOutput());
}

/**
 * Says what an error is and where it was thrown, and leaves out its properties and any of its message that could be
 * data: a JSON error quotes its input, and a Redis error holds its command's arguments.
 */
export function describeError(error: unknown, causes = MAX_CAUSES): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = "", cause, code } = error as NodeJS.ErrnoException;
  const messageAt = stack.indexOf(message);
  return {
    type: name,
    code: name === "ReplyError" ? /^[A-Z]+/.exec(message)?.[0] : /^\w{1,40}$/.exec(code ?? "")?.[0],
    // A provider error's message is made of a route's pattern and no data.
    message: error instanceof UpstreamError ? message : FIXED_WORDS.exec(message)?.[0],
    // A message may have lines that look like frames, so it is cut off first.
    at: messageAt < 0 ? undefined : stack.slice(messageAt + message.length).match(/(?<=^ {4}at ).*/gm),
    cause: cause !== undefined && causes > 0 ? describeError(cause, causes - 1) : undefined,
  };
}
