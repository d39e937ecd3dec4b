import { createDraftGate, type Draft, type Finding } from "@fintech-mcp/draft-gate";
import type { AppCommand } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import { UsageError } from "../process/usage-error.ts";
import { inline } from "../tool/untrusted-text.ts";
import { auditGate, type DescribeDraft, summaryOf } from "./audit-gate.ts";
import { gateStore, MAX_LISTED } from "./gate-store.ts";

const USAGE = "attempts resolve <key> --reason <text>, with either --landed-as <reference> or --never-arrived";

type Options = Record<string, string | boolean | undefined>;

/** The `attempts` command, for an app whose gate uses {@link gateStore}. */
export function attemptsCommand<Details>(describe: DescribeDraft<Details>): AppCommand {
  return {
    name: "attempts",
    description: "list the attempts whose outcome is unknown, or resolve one",
    arguments: "[list|resolve] [key]",
    options: {
      "--json": "list as JSON Lines",
      "--landed-as <reference>": "the provider has it, under this reference",
      "--never-arrived": "the provider confirms that it has no trace of it; it can then be made again",
      "--reason <text>": "who checked and how, for the audit trail",
    },
    async run({ args: [action = "list", key], options }, runtime) {
      if (!runtime.redis)
        throw new UsageError("REDIS_URL: is required, because attempts are kept in the server's Redis");
      if (action === "resolve" && key) return resolve(runtime, describe, key, options);
      const { json, ...resolving } = options;
      if (action !== "list" || resolving.landedAs || resolving.neverArrived) throw new UsageError(`Use: ${USAGE}`);
      return list(runtime, describe, Boolean(json));
    },
  };
}

async function list<Details>(runtime: Runtime, describe: DescribeDraft<Details>, asJson: boolean): Promise<void> {
  const { drafts, total } = await createDraftGate<Details>({ store: gateStore(runtime) }).listUnknown(MAX_LISTED);
  const rows = drafts.map((draft) => rowOf(draft, describe)).sort((a, b) => a.sentAt.localeCompare(b.sentAt));
  if (asJson) {
    for (const row of rows) console.log(JSON.stringify(row));
    return;
  }
  console.log(`Attempts with an unknown outcome: ${total}${total > rows.length ? ` (showing ${rows.length})` : ""}`);
  for (const { key, sentAt, user, summary } of rows) console.log(`${key}  ${sentAt}  ${inline(user)}  ${summary}`);
  if (total > 0) console.log(`Ask the provider about each, then run: ${USAGE}`);
}

function rowOf<Details>(
  draft: Draft<Details>,
  describe: DescribeDraft<Details>,
): Record<"key" | "kind" | "user" | "sentAt" | "summary", string> {
  const sentAt = new Date(draft.sent?.firstAt ?? draft.preparedAt).toISOString();
  return { key: draft.key, kind: draft.kind, user: draft.owner ?? "", sentAt, summary: summaryOf(draft, describe) };
}

async function resolve<Details>(
  runtime: Runtime,
  describe: DescribeDraft<Details>,
  key: string,
  options: Options,
): Promise<void> {
  const [landedAs, reason] = [options.landedAs, options.reason].map((value) => String(value ?? "").trim());
  if (Boolean(landedAs) === Boolean(options.neverArrived) || !reason) throw new UsageError(`Use: ${USAGE}`);
  const finding: Finding = landedAs ? { landedAs } : { neverArrived: true };
  const onEvent = auditGate(
    {
      log: runtime.log,
      audit: (event) => runtime.audit({ ...event, userId: "operator", details: { ...event.details, reason } }),
    },
    describe,
  );
  const result = await createDraftGate<Details>({ store: gateStore(runtime), onEvent }).resolve(key, finding);
  switch (result.outcome) {
    case "unknown_key":
      throw new UsageError("No attempt has that key.");
    case "not_unknown":
      throw new UsageError(`That attempt is ${result.draft.state}. Only an unknown outcome can be resolved.`);
    case "reference_taken":
      throw new UsageError(`That reference already belongs to: ${summaryOf(result.draft, describe)}`);
    case "resolved":
      console.log(
        `Resolved as ${landedAs ? `submitted (${landedAs})` : "never arrived"}: ${summaryOf(result.draft, describe)}`,
      );
  }
}
