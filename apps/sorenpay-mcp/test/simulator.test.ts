import { expect, it } from "vitest";
import { createSorenPaySimulator } from "../simulator/index.ts";

function open() {
  const app = createSorenPaySimulator();
  return {
    get: (path, key = "owner") => app.request(path, { headers: { authorization: `Bearer apk_sandbox_${key}` } }),
    control: (path, body) => app.request(`/_sim/${path}`, { method: "POST", body: JSON.stringify(body) }),
  };
}

it.each([
  ["/api/cards", "nobody", 401, "unauthorized"],
  ["/api/cards", "limited", 403, "missing_scope"],
  ["/api/cards?limit=201", "owner", 400, "invalid_request"],
  ["/api/cards?state=frozen", "owner", 400, "invalid_request"],
  ["/api/cards?cursor=x.1", "owner", 400, "invalid_request"],
  ["/api/payments", "owner", 404, "not_found"],
])("refuses %s as %s with %i", async (path, key, status, error) => {
  const reply = await open().get(path, key);
  expect([reply.status, (await reply.json()).error]).toEqual([status, error]);
});

it("allows each key 100 requests a minute", async () => {
  const { get, control } = open();
  for (let count = 0; count < 100; count++) expect((await get("/api/agents")).status).toBe(200);
  const refused = await get("/api/agents");
  expect(refused.status).toBe(429);
  expect((await get("/api/agents", "colleague")).status).toBe(200);
  await control("clock", { advanceMs: Number(refused.headers.get("x-ratelimit-reset-ms")) });
  expect((await get("/api/agents")).status).toBe(200);
});
