/** Registers something to close, and gives it back. */
export type Keep = <T extends { close(): unknown }>(resource: T) => T;

/** Runs `use`, then closes all that it kept, newest first. */
export async function scoped<Result>(use: (keep: Keep) => Promise<Result>): Promise<Result> {
  const kept: { close(): unknown }[] = [];
  try {
    return await use((resource) => {
      kept.unshift(resource);
      return resource;
    });
  } finally {
    for (const resource of kept) await resource.close();
  }
}
