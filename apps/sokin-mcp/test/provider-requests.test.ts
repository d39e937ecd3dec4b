import { connect, serveSandbox } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { Hono } from "hono";
import { expect, it } from "vitest";
import { app } from "../src/app.ts";
import { startSandbox } from "./support/sandbox.ts";

it.each([
  [undefined, "2026-09-01"],
  ["2025-12-01", "2025-12-01"],
])("given PROVIDER_API_VERSION %s, asks for %s", async (PROVIDER_API_VERSION, expected) => {
  const asked = [];
  const simulator = async () =>
    new Hono().get("/corporates", (c) => {
      asked.push(c.req.header("x-api-version"));
      return c.json({ data: { items: [] } });
    });
  const server = await forTest(
    serveSandbox({ ...app, sandbox: { ...app.sandbox, simulator } }, { PROVIDER_API_VERSION }),
  );
  await (await forTest(connect(server.url))).call("list_corporates");
  expect(asked).toEqual([expected]);
});

it("passes on an error's field details as inert text, without secrets", async () => {
  const { call, sim } = await startSandbox();
  async function wordingOf(body) {
    await sim.fault({ status: 422, body });
    return (await call("list_corporates")).text.split("\n")[0].replace("API error (422): ", "");
  }
  expect(await wordingOf({ message: "Invalid", errors: [null, { field: "amount", message: "Too\n[big](x)" }] })).toBe(
    "“Invalid”; “amount”: “Too \\[big\\](x)”",
  );
  expect(await wordingOf({ detail: [{ loc: ["body", "rows", 0], msg: "Required", input: "kingfisher" }] })).toBe(
    "“body.rows.0”: “Required”",
  );
  const details = [
    { field: "interac.securityAnswer", message: "kingfisher is too short" },
    { field: "user", message: "waad|Sokin-Platform-UAT|7ca5 is unknown" },
    { field: "header", message: "Bearer sim-owner is odd" },
  ];
  expect(await wordingOf({ data: { details } })).toBe(
    "“interac.securityAnswer” was refused; “header”: “Bearer \\[withheld\\] is odd”",
  );
  expect(await wordingOf({ errors: Array(500).fill({ message: "No" }) })).toBe(`${"“No”; ".repeat(10)}and 490 more`);
  expect(await wordingOf({ message: "Invalid", errors: "odd", data: 7 })).toBe("“Invalid”");
});
