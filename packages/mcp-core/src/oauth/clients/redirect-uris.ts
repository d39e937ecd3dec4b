const MAX_LENGTH = 512;
const LOOPBACK = /^(http:\/\/(?:localhost|127\.0\.0\.1|\[::1\]))(?::\d+)?(?=[/?]|$)/;
/** Schemes that run code, read local data or travel in the clear. Any other is taken to be an app's own. */
const REFUSED_SCHEMES = /^(about|blob|data|file|filesystem|ftp|http|intent|javascript|vbscript|view-source|wss?):$/;

export const isLoopbackUri = (uri: string): boolean => LOOPBACK.test(uri);

/** Why a code must not be sent to this address, if there is a reason. */
export function redirectUriProblem(uri: string): string | undefined {
  if (uri.length > MAX_LENGTH) return `must not exceed ${MAX_LENGTH} characters`;
  if (!/^[\x21-\x7e]+$/.test(uri) || !URL.canParse(uri)) return "must be an absolute URI in plain ASCII";
  const { protocol, username, password } = new URL(uri);
  if (uri.includes("#") || username || password) return "must have no fragment, user name or password";
  if (REFUSED_SCHEMES.test(protocol) && !isLoopbackUri(uri)) {
    return "must use https, an app's own scheme, or http on localhost, 127.0.0.1 or [::1]";
  }
  return undefined;
}

/** Character for character, except for a loopback port, which a desktop host picks anew each time. */
export function isRegistered(uri: string, registered: readonly string[]): boolean {
  const withoutPort = (text: string): string => text.replace(LOOPBACK, "$1");
  return !redirectUriProblem(uri) && registered.some((known) => withoutPort(known) === withoutPort(uri));
}
