export interface Scope {
  /** What it allows, in words for the person who grants it. */
  description: string;
  /** Off unless a person asks for it. A bare API key never carries it. */
  optIn?: boolean;
}

/** The scopes of a caller who asked for none. */
export function defaultScopes(app: { scopes?: Record<string, Scope> }): string[] {
  return Object.entries(app.scopes ?? {}).flatMap(([name, scope]) => (scope.optIn ? [] : [name]));
}

/** The scopes that would allow something: all but those whose every tool is off, or writes where nothing may. */
export function usableScopes(
  app: { scopes?: Record<string, Scope>; tools: readonly { writes?: boolean; scope?: string; toolset: string }[] },
  { READ_ONLY, TOOLSETS }: { READ_ONLY: boolean; TOOLSETS: readonly string[] },
): string[] {
  return Object.keys(app.scopes ?? {}).filter((scope) => {
    const guarded = app.tools.filter((tool) => tool.scope === scope);
    return (
      guarded.length === 0 || guarded.some((tool) => TOOLSETS.includes(tool.toolset) && !(READ_ONLY && tool.writes))
    );
  });
}
