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
