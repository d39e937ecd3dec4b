import { refuse } from "../oauth-error.ts";
import { type Client, clientOf, isDocumentUrl, parseMetadata } from "./client.ts";
import type { PublicDocuments } from "./public-documents.ts";
import { registeredClient } from "./registration.ts";

const MAX_URL_LENGTH = 512;

/** The client behind an id, which is either a registration or the URL of a Client ID Metadata Document. */
export async function findClient(clientId: string, documents: PublicDocuments): Promise<Client> {
  if (!isDocumentUrl(clientId)) return registeredClient(clientId);
  const url = clientId.length <= MAX_URL_LENGTH && URL.canParse(clientId) ? new URL(clientId) : undefined;
  if (!url || url.pathname === "/" || clientId !== url.origin + url.pathname + url.search) {
    refuse("invalid_client", "A client_id URL must be in normal form, with a path and no fragment or credentials");
  }
  const document = (await documents(clientId)) as { client_id?: unknown } | null;
  if (document?.client_id !== clientId) refuse("invalid_client", "The client's document names another client_id");
  return clientOf(clientId, parseMetadata(document));
}
