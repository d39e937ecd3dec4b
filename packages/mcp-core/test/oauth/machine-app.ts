import { HTTPException } from "hono/http-exception";
import { addClientCredentials, addIdentityProvider, createSimulator } from "../../src/simulator/index.ts";
import { app } from "../fixture-app.ts";

export const CLIENT = { id: "robot", secret: "s3cret+with:odd/characters" };

/** The fixture, before a provider that knows only the tokens of its own token route. */
export const machineApp = {
  ...app,
  signIn: { kind: "client-credentials", machineLimits: "It cannot sing." },
  neededBy: { me: ["whoami"], pay: ["pay"] },
  sandbox: {
    ...app.sandbox,
    async simulator() {
      const { app: bank, clock } = createSimulator({ name: app.name, errorBody: (_status, error) => ({ error }) });
      const clientOf = addClientCredentials(bank, { clock, secrets: { [CLIENT.id]: CLIENT.secret } });
      addIdentityProvider(bank, { name: "Bank", accessToken: (role) => role });
      const payments = [];
      function requireClient(c) {
        const id = clientOf(c.req.header("authorization").slice("Bearer ".length));
        if (!id) throw new HTTPException(401, { message: "bad token" });
        return id;
      }
      bank.get("/me", (c) => c.json({ name: requireClient(c) }));
      bank.post("/payments", (c) => c.json({ name: `payment ${payments.push(requireClient(c))}` }));
      return bank.get("/_sim/payments", (c) => c.json(payments));
    },
  },
};
