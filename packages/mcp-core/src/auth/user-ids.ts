import { hash } from "node:crypto";

/** A user's id, from what names them and never in a form that gives that away. Each kind has ids of its own. */
export function userIdOf(kind: "key" | "client" | "oidc" | "local", ...names: string[]): string {
  return `${kind}-${hash("sha256", names.join("\n")).slice(0, 32)}`;
}
