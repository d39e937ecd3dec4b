import { Cluster, Redis } from "ioredis";
import { afterAll, beforeAll, inject } from "vitest";
import { startCluster } from "./redis-sets.ts";

/** For a store contract's `describe.each`: the run's shared Redis, and a three-node Cluster of this test file's own. */
export function everyRedis(): [name: string, client: () => Redis | Cluster][] {
  const redis = new Redis(inject("redisUrl"));
  afterAll(() => redis.disconnect());
  let cluster: Cluster;
  beforeAll(async () => {
    const { nodes, stop } = await startCluster();
    cluster = new Cluster(nodes.map(({ url }) => url));
    return () => {
      cluster.disconnect();
      return stop();
    };
  });
  return [
    ["Redis", () => redis],
    ["Redis Cluster", () => cluster],
  ];
}
