import { expect, it, onTestFinished, vi } from "vitest";
import { privateRedis } from "../support/deployment.ts";
import { startSandbox } from "../support/sandbox.ts";
import { postFile } from "./rows.ts";

const CSV = "payee,amount\nAlder Freight Ltd,5.00";
const MINUTE = 60_000;

it("keeps one file for one user, encrypted, for every replica", async () => {
  const { server, redis } = await privateRedis();
  const first = await startSandbox({ REDIS_URL: server.url });
  const second = await startSandbox({ REDIS_URL: server.url, PROVIDER_URL: first.providerUrl });
  const { fileId, uploadUrl } = (await first.call("upload_file")).data;
  const check = (client) => client.call("upload_file", { file_id: fileId });
  expect((await check(second)).data.state).toBe("waiting");

  const elsewhere = uploadUrl.replace(first.url, second.url);
  expect((await postFile(elsewhere, CSV)).status).toBe(200);
  expect((await postFile(uploadUrl, CSV)).status).toBe(200);
  expect((await postFile(uploadUrl, `${CSV}0`)).status).toBe(409);
  expect((await check(first)).text).toContain(`“run.csv” (${CSV.length} bytes)`);
  expect(await (await fetch(uploadUrl)).text()).not.toMatch(/run\.csv|Alder/);
  expect((await fetch(`${first.url}/uploads/${fileId}`)).status).toBe(404);

  const colleague = await first.signIn("colleague", { ui: true });
  expect((await check(colleague)).text).toMatch(/no file with that file_id/);
  const open = (await first.call("upload_file")).data.fileId;
  const sent = await colleague.call("send_chosen_file", { file_id: open, file_name: "x", parts: [btoa(CSV)] });
  expect(sent.text).toMatch(/has expired/);

  const keys = await redis.keys("*upload*");
  expect(keys.filter((key) => key.includes("uploaded-file:"))).toHaveLength(1);
  for (const key of keys) {
    const value = (await redis.type(key)) === "string" ? await redis.get(key) : "";
    expect(key + value).not.toMatch(new RegExp(`Alder|run\\.csv|${fileId}`));
    expect(await redis.pttl(key)).toSatisfy((ms: number) => ms > 0 && ms <= 60 * MINUTE);
  }
});

it("refuses an empty or a large file and leaves the link open, and keeps a user's newest three", async () => {
  const { call } = await startSandbox();
  const links = [];
  for (let count = 0; count < 4; count++) links.push((await call("upload_file")).data);
  const [empty, large] = [
    await postFile(links[0].uploadUrl, ""),
    await postFile(links[0].uploadUrl, Buffer.alloc(10_000_001)),
  ];
  expect([empty.status, await empty.text()]).toEqual([400, expect.stringContaining("is empty")]);
  expect([large.status, await large.text()]).toEqual([413, expect.stringContaining("larger than 10 MB")]);
  for (const { uploadUrl } of links) expect((await postFile(uploadUrl, CSV)).status).toBe(200);
  const checks = await Promise.all(links.map(({ fileId }) => call("upload_file", { file_id: fileId })));
  expect(checks.map(({ data, text }) => data?.state ?? text)).toEqual([
    expect.stringMatching(/newest 3 files/),
    "received",
    "received",
    "received",
  ]);
});

it("closes a link after 15 minutes, and forgets a file after 60", async () => {
  const { call } = await startSandbox();
  const [unused, used] = [(await call("upload_file")).data, (await call("upload_file")).data];
  await postFile(used.uploadUrl, CSV);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 16 * MINUTE });
  onTestFinished(() => void vi.useRealTimers());
  expect((await postFile(unused.uploadUrl, CSV)).status).toBe(404);
  expect((await call("upload_file", { file_id: used.fileId })).data.state).toBe("received");
  vi.setSystemTime(Date.now() + 45 * MINUTE);
  expect((await call("upload_file", { file_id: used.fileId })).text).toMatch(/no file with that file_id/);
});
