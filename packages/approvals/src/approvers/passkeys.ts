import { digest, randomId } from "@fintech-mcp/mcp-core/pages";
import {
  type AuthenticationResponseJSON,
  generateAuthenticationOptions,
  generateRegistrationOptions,
  type RegistrationResponseJSON,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from "@simplewebauthn/server";
import { decodeAttestationObject, decodeClientDataJSON } from "@simplewebauthn/server/helpers";
import type { Engine } from "../engine.ts";
import { type Directory, invitationOf, isAmong, type Passkey, type StoredApprover } from "./directory.ts";

const CHALLENGE_LIFE_MS = 5 * 60_000;
/** A challenge expires by a replica's clock and is remembered by the store's. */
const SPENT_LIFE_MS = 3 * CHALLENGE_LIFE_MS;
const MAX_SPENT = 500;
/** Only the demo approver can have more than one. */
const MAX_PASSKEYS = 20;
/** We ask for no attestation. Checking any other format could fetch an address that its certificate names. */
const ATTESTATION_FORMATS = ["none", "packed"];

/** What a signature is for, as in `["approve", id, digest]`. One made for any other purpose counts for nothing. */
export type Purpose = readonly string[];

/** Each `answer` is the JSON that the browser made of the options. A wrong one, in any way, gives `undefined`. */
export interface Passkeys {
  enrolmentOptions(approver: StoredApprover): Promise<object>;
  /** Uses up the invitation. The demo approver needs none. */
  enrol(approver: StoredApprover, invitation: string, answer: string): Promise<StoredApprover | undefined>;
  /** Without `approver`, anyone's passkey may answer. */
  signingOptions(purpose: Purpose, approver?: StoredApprover): Promise<object>;
  /** Whose passkey signed. It gives them once only, on whichever replica. */
  signer(purpose: Purpose, answer: string, approver?: StoredApprover): Promise<StoredApprover | undefined>;
}

export function openPasskeys({ app, origin, sealer, runtime }: Engine, directory: Directory): Passkeys {
  const rpID = new URL(origin).hostname;
  const expected = { expectedOrigin: origin, expectedRPID: rpID, requireUserVerification: true };

  // A challenge is sealed for its purpose and never stored, so a caller with no passkey can put nothing in the store.
  const sealOf = (purpose: Purpose, approver?: StoredApprover): string =>
    digest(JSON.stringify(["passkey", origin, approver?.id, ...purpose]));
  const challengeFor = (seal: string): Promise<string> => sealer.seal(seal, randomId(), CHALLENGE_LIFE_MS);

  async function openChallenge(seal: string, clientData: string): Promise<{ challenge: string; nonce: string }> {
    const { challenge } = decodeClientDataJSON(clientData);
    const nonce = await sealer.open<string>(seal, Buffer.from(challenge, "base64url").toString());
    if (!nonce) throw new Error("The challenge is for something else, or has expired");
    return { challenge, nonce };
  }

  /** The library throws for each way in which an answer can be wrong. No store is used inside `check`. */
  async function unlessWrong<T>(check: () => Promise<T> | T): Promise<T | undefined> {
    try {
      return await check();
    } catch (err) {
      runtime.log.info({ err }, "a passkey's answer was refused");
      return undefined;
    }
  }

  async function newPasskey(approver: StoredApprover, answer: string): Promise<Passkey | undefined> {
    const response: RegistrationResponseJSON = JSON.parse(answer);
    const { clientDataJSON, attestationObject } = response.response;
    const { challenge } = await openChallenge(sealOf(["enrol"], approver), clientDataJSON);
    const format = decodeAttestationObject(new Uint8Array(Buffer.from(attestationObject, "base64url"))).get("fmt");
    if (!ATTESTATION_FORMATS.includes(format)) return undefined;
    const checked = await verifyRegistrationResponse({ ...expected, response, expectedChallenge: challenge });
    if (!checked.verified) return undefined;
    const { id, publicKey, counter } = checked.registrationInfo.credential;
    return { id, publicKey: Buffer.from(publicKey).toString("base64url"), counter };
  }

  async function checkSignature(
    seal: string,
    response: AuthenticationResponseJSON,
    passkey: Passkey,
  ): Promise<{ nonce: string; counter: number } | undefined> {
    const { challenge, nonce } = await openChallenge(seal, response.response.clientDataJSON);
    const credential = { ...passkey, publicKey: new Uint8Array(Buffer.from(passkey.publicKey, "base64url")) };
    const checked = await verifyAuthenticationResponse({
      ...expected,
      response,
      credential,
      expectedChallenge: challenge,
    });
    return checked.verified ? { nonce, counter: checked.authenticationInfo.newCounter } : undefined;
  }

  return {
    enrolmentOptions: async (approver) =>
      generateRegistrationOptions({
        rpID,
        rpName: app.title,
        userID: new TextEncoder().encode(approver.id),
        userName: `${approver.name} (${app.provider.name})`,
        userDisplayName: approver.name,
        challenge: await challengeFor(sealOf(["enrol"], approver)),
        timeout: CHALLENGE_LIFE_MS,
        authenticatorSelection: { residentKey: "required", userVerification: "required" },
      }),
    async enrol(approver, invitation, answer) {
      const passkey = await unlessWrong(() => newPasskey(approver, answer));
      if (!passkey) return undefined;
      return directory.change(approver.id, (current, now) =>
        current.id === directory.demo?.id || isAmong(invitationOf(current), invitation, now)
          ? { ...current, invitation: undefined, passkeys: [...current.passkeys, passkey].slice(-MAX_PASSKEYS) }
          : undefined,
      );
    },
    signingOptions: async (purpose, approver) =>
      generateAuthenticationOptions({
        rpID,
        challenge: await challengeFor(sealOf(purpose, approver)),
        timeout: CHALLENGE_LIFE_MS,
        userVerification: "required",
        allowCredentials: approver?.passkeys.map(({ id }) => ({ id })),
      }),
    async signer(purpose, answer, approver) {
      const claim = await unlessWrong(() => {
        const response: AuthenticationResponseJSON = JSON.parse(answer);
        return {
          response,
          id: approver?.id ?? Buffer.from(response.response.userHandle ?? "", "base64url").toString(),
        };
      });
      if (!claim) return undefined;
      const { response, id } = claim;
      const passkey = (await directory.get(id))?.passkeys.find((own) => own.id === response.id);
      const signed = passkey && (await unlessWrong(() => checkSignature(sealOf(purpose, approver), response, passkey)));
      if (!signed) return undefined;
      // A synced passkey always counts 0, so its counter cannot stop a replay.
      return directory.change(id, (current, now) => {
        const spent = current.spent.filter(({ until }) => until > now);
        if (isAmong(spent, signed.nonce, now) || spent.length >= MAX_SPENT) return undefined;
        const passkeys = current.passkeys.map((own) =>
          own.id === passkey.id ? { ...own, counter: Math.max(own.counter, signed.counter) } : own,
        );
        return { ...current, passkeys, spent: [...spent, { hash: digest(signed.nonce), until: now + SPENT_LIFE_MS }] };
      });
    },
  };
}
