// Preloaded into every measured process. It does nothing until the benchmark asks, and ends the process with it.
process.on("message", () => process.send(process.resourceUsage()));
process.on("disconnect", () => process.exit());
process.channel.unref();
