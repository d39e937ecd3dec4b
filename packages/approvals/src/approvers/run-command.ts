import { type AppCommand, UsageError } from "@fintech-mcp/mcp-core";
import type { Engine } from "../engine.ts";
import { ANY_CUSTOMER, idKey } from "../policy/policy-file.ts";
import { type Directory, INVITATION_HOURS, openDirectory } from "./directory.ts";

const USAGE = "Use: approvers list, approvers invite <name> --customer <ids> [--user <id>], or approvers remove <id>";
const PLAIN_NAME = /^[^\p{C}]{1,80}$/u;
const PLAIN_ID = /^[\x21-\x7e]{1,200}$/;

type Input = Parameters<AppCommand["run"]>[0];

export async function runApprovers(
  { args: [action = "list", subject], options }: Input,
  engine: Engine,
): Promise<void> {
  if (!engine.runtime.redis)
    throw new UsageError("REDIS_URL: is required, because approvers are kept in the server's Redis");
  const directory = openDirectory(engine);
  if (action === "invite" && subject) return invite(engine, directory, subject.trim(), options);
  // Ignoring `--customer` here would list or remove more than was meant.
  if (options.customer !== undefined || options.user !== undefined) throw new UsageError(USAGE);
  if (action === "remove" && subject) return remove(engine, directory, subject);
  if (action !== "list" || subject) throw new UsageError(USAGE);
  const approvers = await directory.list();
  if (!options.json) console.log(`Approvers: ${approvers.length}`);
  for (const { id, name, customers, userId: user, invitation } of approvers) {
    const state = !invitation ? "enrolled" : invitation.until > Date.now() ? "invited" : "invitation expired";
    const line = [id, name, customers.join(), state, user && `user ${user}`].filter(Boolean).join("  ");
    console.log(options.json ? JSON.stringify({ id, name, customers, user, state }) : line);
  }
}

function customersOf({ app, options }: Engine, given: string): string[] {
  const customers = [...new Set(given.split(",").map(idKey).filter(Boolean))];
  if (!options.customersOf) {
    if (customers.every((customer) => customer === ANY_CUSTOMER)) return [ANY_CUSTOMER];
    throw new UsageError(`--customer: leave it out. ${app.provider.name} names no customer, so all keys count as one.`);
  }
  if (customers.length > 0 && customers.every((id) => id !== ANY_CUSTOMER && PLAIN_ID.test(id))) return customers;
  throw new UsageError(`--customer: name each customer by its id at ${app.provider.name}, with commas between.`);
}

async function invite(engine: Engine, directory: Directory, name: string, options: Input["options"]): Promise<void> {
  const { runtime, origin } = engine;
  if (runtime.mode === "live" && !runtime.settings.PUBLIC_URL) {
    throw new UsageError("PUBLIC_URL: is required, because a passkey is made for that address");
  }
  if (!PLAIN_NAME.test(name)) throw new UsageError("The name must be 1 to 80 visible characters.");
  const userId = options.user?.toString().trim();
  if (userId !== undefined && !PLAIN_ID.test(userId)) {
    throw new UsageError("--user: must be a user's id, as the audit trail and the Connections page show it");
  }
  const person = { name, customers: customersOf(engine, String(options.customer ?? "")), userId };
  const { id, token } = await directory.invite(person);
  runtime.audit({ action: "approver.invite", outcome: "invited", userId: "operator", subject: id, details: person });
  console.log(`Invited ${name} as approver ${id}. This link works once, for ${INVITATION_HOURS} hours:`);
  console.log(`${origin}/approvals/invitation/${token}`);
  console.log("Whoever opens it first becomes the approver, so send it where no assistant can read it.");
}

async function remove({ runtime }: Engine, directory: Directory, id: string): Promise<void> {
  const removed = await directory.remove(id);
  if (!removed) throw new UsageError("No approver has that id. Run approvers list to see them.");
  const { name, customers } = removed;
  const details = { name, customers };
  runtime.audit({ action: "approver.remove", outcome: "removed", userId: "operator", subject: id, details });
  console.log(`Removed ${name}. Their passkey, sessions and invitation no longer work.`);
}
