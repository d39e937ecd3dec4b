// What sign-in shares with other pages that a server shows to people.
export { arrivalOf, auditFailedSignIn } from "./failed-sign-in.ts";
export { type SignedInApp, type SignedInApps, signedInApps } from "./grants/signed-in-apps.ts";
export { type Html, option, type Page, page } from "./pages/page.ts";
export { createSealer } from "./sealer.ts";
export { digest, randomId, randomSecret } from "./tokens.ts";
