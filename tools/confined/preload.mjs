// Loaded into a server under test, ahead of its own code.
import dns from "node:dns";
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { peakKilobytes } from "./peak-memory.mjs";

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

process.on("SIGUSR2", () => {
  globalThis.gc();
  const memory = { ...process.memoryUsage(), peakRss: peakKilobytes() * 1024 };
  process.stderr.write(`\n${JSON.stringify({ memory })}\n`);
});
