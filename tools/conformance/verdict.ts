import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Check {
  id: string;
  status: "SUCCESS" | "FAILURE" | "WARNING" | "SKIPPED" | "INFO";
  errorMessage?: string;
}

export interface Verdict {
  summary: string;
  problems: string[];
}

// The README's list is the list itself, so nothing can be excluded without its reason.
const readme = readFileSync(join(import.meta.dirname, "README.md"), "utf8");
const entries = readme.split("## Exclusions")[1]?.match(/^- .+/gm) ?? [];
const exclusions = entries.flatMap((entry) => entry.match(/(?<=`)[\w*:-]+(?=`)/g) ?? []);
const used = new Set<string>();

function exclusionOf(name: string): string | undefined {
  return exclusions.find((pattern) =>
    pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern,
  );
}

/** Judges the results that the suite saved in `directory`, where a warning counts as a failure. */
export function judge(directory: string, required: string[]): Verdict {
  const problems: string[] = [];
  const passed: string[] = [];
  let checksPassed = 0;
  for (const entry of readdirSync(directory)) {
    const scenario = entry.replace(/^(authorization-)?server-|-\d{4}-\d\d-\d\dT.*$/g, "");
    const checks: Check[] = JSON.parse(readFileSync(join(directory, entry, "checks.json"), "utf8"));
    for (const { id, status, errorMessage } of checks) {
      if (status !== "FAILURE" && status !== "WARNING") continue;
      const exclusion = exclusionOf(scenario) ?? exclusionOf(`${scenario}:${id}`);
      if (exclusion) used.add(exclusion);
      else problems.push(`${scenario}:${id}: ${errorMessage}`);
    }
    const successes = exclusionOf(scenario) ? 0 : checks.filter(({ status }) => status === "SUCCESS").length;
    if (successes > 0) passed.push(scenario);
    checksPassed += successes;
  }
  for (const scenario of required) if (!passed.includes(scenario)) problems.push(`${scenario} passed no check`);
  return { summary: `${checksPassed} checks in ${passed.length} scenarios`, problems };
}

/** Exclusions that have excused nothing so far. */
export const staleExclusions = (): string[] => exclusions.filter((pattern) => !used.has(pattern));
