import type { Fault, LoggedRequest } from "../simulator/index.ts";

export interface SimulatorControls {
  /** Any control under `/_sim/`. */
  // biome-ignore lint/suspicious/noExplicitAny: each simulator has controls of its own
  send(method: string, path: string, body?: unknown): Promise<any>;
  fault(fault: Fault): Promise<void>;
  clearFaults(): Promise<void>;
  advanceClock(advanceMs: number): Promise<void>;
  requests(): Promise<LoggedRequest[]>;
  clearRequests(): Promise<void>;
}

export function simulatorControls(url: string): SimulatorControls {
  const send: SimulatorControls["send"] = async (method, path, body) => {
    const response = await fetch(new URL(`/_sim/${path}`, url), {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} /_sim/${path}: ${response.status} ${await response.text()}`);
    return response.json();
  };
  return {
    send,
    fault: (fault) => send("POST", "faults", fault),
    clearFaults: () => send("DELETE", "faults"),
    advanceClock: (advanceMs) => send("POST", "clock", { advanceMs }),
    requests: () => send("GET", "requests"),
    clearRequests: () => send("DELETE", "requests"),
  };
}
