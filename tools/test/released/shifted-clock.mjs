// Preloaded into a server or a simulator, this adds CLOCK_SHIFT_MS to its date.
// A simulator dates its sample data as it starts, so its date stands at CLOCK_START_MS until its first request.
import { subscribe } from "node:diagnostics_channel";

let standsAt = Number(process.env.CLOCK_START_MS);
subscribe("http.server.request.start", () => {
  standsAt = 0;
});

const shiftMs = Number(process.env.CLOCK_SHIFT_MS);
const realNow = Date.now;

Date.now = () => standsAt || realNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
