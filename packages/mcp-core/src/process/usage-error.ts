/** A mistake that the operator can fix. The command prints its message, with no stack, and exits with 1. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
