import { html } from "hono/html";
import { type DemoUsers, SANDBOX_ROLES, type SandboxRole, sandboxCaller } from "../../auth/sandbox-callers.ts";
import { type Html, option } from "./page.ts";

const DESCRIPTIONS: Record<SandboxRole, [title: string, description: string]> = {
  owner: ["Owner", "The demo customer, with full access"],
  colleague: ["Colleague", "Another user of the same customer"],
  limited: ["Limited", "The same customer, with the least access"],
  stranger: ["Stranger", "A user of another customer"],
};

/** The form field `user`, whose value is a role. */
export function demoUsers(chosen: SandboxRole = "owner"): Html {
  const options = SANDBOX_ROLES.map((value) =>
    option({ type: "radio", name: "user", value, checked: value === chosen }, ...DESCRIPTIONS[value]),
  );
  return html`<fieldset><legend>Demo user</legend>${options}</fieldset>`;
}

/** Says which demo users get less than the page offers. */
export function demoLimits(app: DemoUsers, offered: string[], offersWrites: boolean): Html[] {
  return SANDBOX_ROLES.flatMap((role) => {
    const { scopes, readOnly } = sandboxCaller(app, role);
    const lacked = [...(readOnly && offersWrites ? ["changes"] : []), ...offered.filter((scope) => !scopes.has(scope))];
    if (lacked.length === 0) return [];
    const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(lacked);
    return [
      html`<p class="note">Whatever you choose here, the ${DESCRIPTIONS[role][0]} demo user cannot allow ${list}.</p>`,
    ];
  });
}
