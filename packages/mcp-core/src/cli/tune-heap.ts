import { setFlagsFromString } from "node:v8";

/**
 * Sets the garbage collector up for a program whose objects nearly all die with their request. Call it once the code is
 * loaded: after any flag changes, Node compiles its own modules without their cache.
 */
export function tuneHeap(): void {
  // After one burst V8 takes some of a request's objects for long-lived. From then on they carry the rest of every
  // request into the old generation, which confirms its guess and makes each minor collection several times longer.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // On a machine with much memory, V8 would let the old generation reach four times its live size. The young one is
  // left free to grow: V8 shrinks it while the server is idle, and held at that size it triples the cost of a call.
  setFlagsFromString("--heap-growing-percent=50");
}
