/** The part of an ioredis `Redis` or `Cluster` that the store uses, spelt out so that these types need no ioredis. */
export interface RedisClient {
  get(key: string): Promise<string | null>;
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
