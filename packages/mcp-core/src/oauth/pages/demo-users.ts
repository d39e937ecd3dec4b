import { html } from "hono/html";
import { SANDBOX_ROLES, type SandboxRole } from "../../auth/sandbox-callers.ts";
import { type Html, option } from "./page.ts";

const DESCRIPTIONS: Record<SandboxRole, [title: string, description: string]> = {
  owner: ["Owner", "The demo customer, with full access"],
  colleague: ["Colleague", "Another user of the same customer"],
  limited: ["Limited", "The same customer, with the least access"],
  stranger: ["Stranger", "A user of another customer"],
};

/** The form field `user`, whose value is a role. */
export function demoUsers(): Html {
  const options = SANDBOX_ROLES.map((value) =>
    option({ type: "radio", name: "user", value, checked: value === "owner" }, ...DESCRIPTIONS[value]),
  );
  return html`<fieldset><legend>Demo user</legend>${options}</fieldset>`;
}
