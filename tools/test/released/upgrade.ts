import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { connect, simulatorControls, startServer } from "@fintech-mcp/mcp-core/testing";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { afterAll } from "vitest";
import { cliOf } from "../../confined/server.ts";
import {
  KEPT_SETTINGS,
  RECORDED_AT,
  readRecording,
  replay,
  restoreKeys,
  shiftedBy,
  shiftGates,
  startShiftedSimulator,
} from "./recording.ts";

/** Today's build on the recorded Redis and simulator, a moment after the release stopped. It lasts for the test file. */
export async function upgrade(app) {
  const { told, requests, keys } = readRecording(app);
  const cli = cliOf(app);
  let shiftMs = RECORDED_AT - Date.now();
  const [redis, provider] = await Promise.all([startRedis(), startShiftedSimulator(cli, shiftMs)]);
  afterAll(() => Promise.all([redis.stop(), provider.kill()]));
  const simulator = simulatorControls(provider.url);
  shiftMs += await replay(provider.url, requests, () => Date.now() + shiftMs);
  await restoreKeys(redis, keys);
  await shiftGates(redis, app, shiftMs);

  const env = { ...KEPT_SETTINGS, ...shiftedBy(shiftMs), REDIS_URL: redis.url, PROVIDER_URL: provider.url };
  const server = await startServer(cli, env);
  afterAll(server.kill);
  const { call, close } = await connect(server.url, { token: told.grants.full.accessToken, ui: true });
  afterAll(close);

  const command = async (...args) =>
    (await promisify(execFile)(process.execPath, [cli, ...args, "--sandbox"], { env })).stdout;
  return {
    told,
    url: server.url,
    call,
    simulator,
    command,
    jsonLines: async (...args) => ((await command(...args)).match(/.+/g) ?? []).map((line) => JSON.parse(line)),
    /** The entries as the release stored them. */
    auditEntries: keys.find(({ type }) => type === "stream").value.map(([, [, entry]]) => JSON.parse(entry)),
    async advanceClocks(ms) {
      shiftMs += ms;
      await Promise.all([simulator.advanceClock(ms), shiftGates(redis, app, shiftMs)]);
    },
  };
}
