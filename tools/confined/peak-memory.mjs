import { readFileSync } from "node:fs";

/** The most that this process has had resident. On Linux, `maxRSS` starts from the size of the parent process. */
export function peakKilobytes() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}
