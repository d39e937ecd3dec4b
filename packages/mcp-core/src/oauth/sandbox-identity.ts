/** How a sandbox server and the identity provider inside its simulator know each other with no settings. */
export const SANDBOX_IDENTITY = { path: "/identity", clientId: "sandbox-server", audience: "urn:sandbox:api" } as const;
