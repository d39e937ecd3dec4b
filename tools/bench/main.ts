import { cpus, loadavg, totalmem, type } from "node:os";
import { parseArgs } from "node:util";
import { z } from "zod";
import { figure, section } from "./harness/figures.ts";
import type { Effort, Part, Target } from "./harness/part.ts";
import { reserveCore } from "./harness/programs.ts";
import { catalogue } from "./parts/catalogue.ts";
import { gate } from "./parts/gate.ts";
import { history } from "./parts/history.ts";
import { ledger } from "./parts/ledger.ts";
import { money } from "./parts/money.ts";
import { pages } from "./parts/pages.ts";
import { payments } from "./parts/payments.ts";
import { peers } from "./parts/peers.ts";
import { reconciliation } from "./parts/reconciliation.ts";
import { startUp } from "./parts/start-up.ts";
import { tasks } from "./parts/tasks.ts";
import { tools } from "./parts/tools.ts";

const PARTS: Record<string, Part> = {
  peers,
  pages,
  payments,
  history,
  "start-up": startUp,
  tasks,
  tools,
  gate,
  money,
  ledger,
  reconciliation,
  catalogue,
};
const USAGE = `Usage: npm run bench -- [${Object.keys(PARTS).join("] [")}] [--rounds 1..99] [--scale 0.001..10] [--only PATTERN] [--against CLI_JS]`;

const commandLine = z.object({
  parts: z.array(z.enum(Object.keys(PARTS))),
  rounds: z.coerce.number().int().min(1).max(99).default(5),
  scale: z.coerce.number().min(0.001).max(10).default(1),
  only: z.string().default(""),
  against: z.string().optional(),
});

function readCommandLine(): Effort & { parts: string[] } {
  try {
    const text = { type: "string" } as const;
    const options = { rounds: text, scale: text, only: text, against: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const given = commandLine.parse({ ...values, parts: positionals.length > 0 ? positionals : Object.keys(PARTS) });
    return { ...given, only: new RegExp(given.only, "i") };
  } catch (error) {
    console.error(`${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { parts, ...effort } = readCommandLine();
const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${figure(totalmem() / 2 ** 30)} GB, ${type()}, Node ${process.versions.node}`;
const conditions = `The measured server ${reserveCore() ? "had one core to itself" : "was not pinned to a core"}, and the load average was ${figure(loadavg()[0] as number, 1)} at the start`;

const sections: string[] = [];
const targets: Target[] = [];
const durations: string[] = [];
for (const name of parts) {
  console.error(`Running ${name}`);
  const startedAt = performance.now();
  const result = await (PARTS[name] as Part)(effort);
  sections.push(...result.sections);
  targets.push(...result.targets);
  durations.push(`${name} ${figure((performance.now() - startedAt) / 1000)} s`);
}

if (targets.length > 0) {
  const rows = targets.map(({ measure, target, measured, holds }) => [
    measure,
    target,
    measured,
    holds ? "yes" : "**no**",
  ]);
  sections.unshift(section("Targets", ["Measure", "Target", "Measured", "Holds"], rows, 4));
}
console.log([`${machine}.\n${conditions}.\nTime taken: ${durations.join(", ")}.`, ...sections].join("\n\n"));
