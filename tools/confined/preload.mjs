// Loaded into a server under test, ahead of its own code.
import dns from "node:dns";
import { readFileSync, writeSync } from "node:fs";
import { Socket } from "node:net";

// Whatever input the server is given, it ends before it looks up a name or connects to any address but 127.0.0.1.
function stop() {
  writeSync(2, "The server tried to reach another host\n");
  process.exit(70);
}
for (const method of ["resolve", "resolve4", "resolve6"]) dns.promises.Resolver.prototype[method] = stop;
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [options] = args.flat();
  return options.host === "127.0.0.1" ? connect.apply(this, args) : stop();
};

// On Linux, `maxRSS` starts from the size of the parent process, which an earlier case may have made the larger.
function peakKilobytes() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}

process.on("SIGUSR2", () => {
  globalThis.gc();
  const memory = { ...process.memoryUsage(), peakRss: peakKilobytes() * 1024 };
  process.stderr.write(`\n${JSON.stringify({ memory })}\n`);
});
