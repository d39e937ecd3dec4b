/** The part of an ioredis `Redis` or `Cluster` that the store uses, spelt out so that these types need no ioredis. */
export interface RedisClient {
  get(key: string): Promise<string | null>;
  set(key: string, value: string, unit: "PX", ttlMs: number): Promise<unknown>;
  del(key: string): Promise<unknown>;
  lrange(key: string, start: number, stop: number): Promise<string[]>;
  lrem(key: string, count: number, entry: string): Promise<unknown>;
  eval(script: string, keyCount: number, ...args: (string | number)[]): Promise<unknown>;
  evalsha(sha: string, keyCount: number, ...args: (string | number)[]): Promise<unknown>;
  pipeline(): Pipeline;
}

interface Pipeline {
  client(subcommand: "INFO"): Pipeline;
  pexpire(key: string, ttlMs: number): Pipeline;
  wait(replicas: number, timeoutMs: number): Pipeline;
  exec(): Promise<[error: Error | null, reply: unknown][] | null>;
}
