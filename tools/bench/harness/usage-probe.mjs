// Preloaded into every measured process. It does nothing until the benchmark asks, and ends the process with it.
import { peakKilobytes } from "../../confined/peak-memory.mjs";

process.on("message", () => process.send({ ...process.resourceUsage(), maxRSS: peakKilobytes() }));
process.on("disconnect", () => process.exit());
process.channel.unref();
