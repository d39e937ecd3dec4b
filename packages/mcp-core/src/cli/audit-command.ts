import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { DAY_MS } from "@fintech-mcp/ledger";
import { z } from "zod";
import type { AppCommand } from "../app/define-app.ts";
import { type AuditEntry, decodeEntry } from "../audit/entry.ts";
import { type Gap, readTrail } from "../audit/read-trail.ts";
import { ENTRIES_LOST } from "../audit/trail.ts";
import { UsageError } from "../process/usage-error.ts";
import { inline } from "../tool/untrusted-text.ts";

const COLUMNS = ["at", "action", "outcome", "userId", "clientId", "requestId", "subject", "shown", "details"];
/** Entries are stored by Redis's clock and dated by a replica's, so the search starts this much early. */
const CLOCK_SKEW_MS = 3_600_000;

const instant = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], "must be like 2030-01-31 or 2030-01-31T09:00:00Z")
  .transform(Date.parse);
const optionsSchema = z.object({
  format: z.enum(["jsonl", "csv"], "must be jsonl or csv").default("jsonl"),
  since: instant.default(0),
  until: instant.default(Number.POSITIVE_INFINITY),
  user: z.string().optional(),
});

export const auditCommand: AppCommand = {
  name: "audit",
  description: "export the audit trail, oldest first",
  options: {
    "--format <format>": "jsonl (the default) or csv",
    "--since <time>": "from this UTC date or ISO 8601 time",
    "--until <time>": "up to, but not including, this UTC date or ISO 8601 time",
    "--user <id>": "only this user's entries",
  },
  async run({ options }, { redis, keyPrefix, settings, audit }) {
    const parsed = optionsSchema.safeParse(options);
    if (!parsed.success) {
      throw new UsageError(parsed.error.issues.map(({ path, message }) => `--${path.join()}: ${message}`).join("\n"));
    }
    if (!redis) throw new UsageError("REDIS_URL: is required, because the audit trail is kept in Redis");
    const { format, since, until, user } = parsed.data;
    const { header, line } = format === "csv" ? await csv() : jsonLines;

    // It is recorded first, since a reader may leave early, and is left out of its own export.
    const requestId = randomUUID();
    const details = { format, since: options.since, until: options.until, user };
    audit({ action: "audit.export", outcome: "started", userId: "operator", requestId, details, keep: "access" });

    const days = settings.AUDIT_RETENTION_DAYS;
    const keptSince = Date.now() - days * DAY_MS;
    const trail = readTrail(redis, keyPrefix, { fromMs: Math.max(since - CLOCK_SKEW_MS, keptSince), userId: user });
    const overlaps = ({ from, to }: Omit<Gap, "userId">): boolean => to >= Math.max(since, keptSince) && from < until;
    const missing = since > 0 && since < keptSince ? [`Entries are kept for only ${days} days.`] : [];

    await print(header);
    let unreadable = 0;
    for await (const text of trail.entries()) {
      const entry = decodeEntry(text);
      const at = Date.parse(entry?.at ?? "");
      if (!entry) unreadable++;
      else if (entry.requestId === requestId) continue;
      else if (at >= since && at < until && (user === undefined || user === entry.userId)) await print(line(entry));

      if (entry?.action !== ENTRIES_LOST) continue;
      const lost = { from: Date.parse(String(entry.details?.since)), to: at };
      if (overlaps(lost)) missing.push(`A replica could not store some entries ${periodOf(lost)}.`);
    }
    for (const gap of (await trail.gaps()).filter(overlaps)) {
      missing.push(
        `${inline(gap.userId)} went past AUDIT_USER_MB, so entries of theirs ${periodOf(gap)} are gone. None was a record of money moved.`,
      );
    }
    // The status stays 0, or any one user could make the operator's scheduled export fail.
    if (missing.length > 0) console.error(["The export is incomplete.", ...missing].join("\n"));
    if (unreadable > 0) {
      throw new UsageError(`The export is incomplete: entries in a newer format were left out (${unreadable}).`);
    }
  },
};

const periodOf = ({ from, to }: Omit<Gap, "userId">): string =>
  `from ${new Date(from).toISOString()} to ${new Date(to).toISOString()}`;

interface Format {
  header: string;
  line(entry: AuditEntry): string;
}

const jsonLines: Format = { header: "", line: (entry) => `${JSON.stringify(entry)}\n` };

async function csv(): Promise<Format> {
  const { stringify } = await import("csv-stringify/sync");
  // Every cell is quoted, or a spreadsheet that splits on semicolons could find a formula in the middle of one.
  const options = { columns: COLUMNS, quoted: true, escape_formulas: true, record_delimiter: "\r\n" };
  return { header: `${COLUMNS.join()}\r\n`, line: (entry) => stringify([entry], options) };
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}
