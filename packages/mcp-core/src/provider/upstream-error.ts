export type UpstreamFailure =
  /** No byte of the request left this process. */
  | "not-sent"
  /** It was sent, and no whole reply came in time. */
  | "timeout"
  /** It was sent, and the connection broke. */
  | "broken"
  /** The provider answered with a status outside 2xx. */
  | "status"
  /** The reply was too large, or was a 2xx that is not the JSON we need. */
  | "malformed";

interface Details {
  status?: number;
  body?: unknown;
  retryAfterMs?: number;
  remedy?: string;
  isBlocked?: boolean;
}

/** A failed provider call. Its message is for operators: it holds the route's pattern and no data. */
export class UpstreamError extends Error {
  override readonly name = "UpstreamError";
  readonly failure: UpstreamFailure;
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;
  /** What to do about a 401, in whole sentences of our own. It depends on where the credential came from. */
  readonly remedy: string;
  /** A 403 that is a page and not JSON. A firewall sends those, so it says nothing of the credential or the record. */
  readonly isBlocked: boolean;
  // Private, so that no logger prints it.
  readonly #body: unknown;

  constructor(failure: UpstreamFailure, message: string, details: Details = {}) {
    super(message);
    this.failure = failure;
    this.status = details.status;
    this.retryAfterMs = details.retryAfterMs;
    this.remedy = details.remedy ?? "The user needs to sign in again.";
    this.isBlocked = details.isBlocked ?? false;
    this.#body = details.body;
  }

  /** The reply's JSON, if it had any. It is third-party text and may echo secrets. */
  get body(): unknown {
    return this.#body;
  }

  /** The provider's own 403. */
  get isForbidden(): boolean {
    return this.status === 403 && !this.isBlocked;
  }

  /** The record does not exist, or this caller may not see it. Telling those apart would reveal which exist. */
  get isUnavailable(): boolean {
    return this.isForbidden || this.status === 404;
  }

  /** Whether a write may have taken effect. Only an unsent request or a plain 4xx proves that it did not. */
  get mayHaveLanded(): boolean {
    const { failure, status = 0 } = this;
    if (failure !== "status") return failure !== "not-sent";
    return status < 400 || status >= 500 || status === 408 || status === 409 || status === 499;
  }
}
