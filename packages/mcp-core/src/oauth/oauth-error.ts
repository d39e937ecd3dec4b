const STATUSES = { invalid_client: 401, temporarily_unavailable: 503 } as const;

type OAuthErrorCode =
  | keyof typeof STATUSES
  | "access_denied"
  | "invalid_client_metadata"
  | "invalid_grant"
  | "invalid_redirect_uri"
  | "invalid_request"
  | "invalid_target"
  | "unsupported_grant_type"
  | "unsupported_response_type";

/** A refusal under one of OAuth's error codes. Its message is shown to whoever asked. */
export class OAuthError extends Error {
  override readonly name = "OAuthError";
  readonly code: OAuthErrorCode;
  readonly status: 400 | 401 | 405 | 413 | 503;

  constructor(code: OAuthErrorCode, message: string, status?: 405 | 413) {
    super(message);
    this.code = code;
    this.status = status ?? STATUSES[code as keyof typeof STATUSES] ?? 400;
  }
}

export function refuse(code: OAuthErrorCode, message: string): never {
  throw new OAuthError(code, message);
}
