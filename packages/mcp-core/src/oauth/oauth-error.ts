type OAuthErrorCode =
  | "access_denied"
  | "invalid_client"
  | "invalid_client_metadata"
  | "invalid_grant"
  | "invalid_redirect_uri"
  | "invalid_request"
  | "invalid_target"
  | "temporarily_unavailable"
  | "unsupported_grant_type"
  | "unsupported_response_type";

type Status = 400 | 401 | 405 | 413 | 429 | 503;

const STATUSES: Partial<Record<OAuthErrorCode, Status>> = { invalid_client: 401, temporarily_unavailable: 503 };

/** A refusal under one of OAuth's error codes. Its message is shown to whoever asked. */
export class OAuthError extends Error {
  override readonly name = "OAuthError";
  readonly code: OAuthErrorCode;
  readonly status: Status;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: OAuthErrorCode, message: string, status = STATUSES[code] ?? 400, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds ?? (status === 503 ? 2 : undefined);
  }
}

export function refuse(code: OAuthErrorCode, message: string): never {
  throw new OAuthError(code, message);
}
