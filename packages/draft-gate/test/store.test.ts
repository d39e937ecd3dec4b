import { describe, expect, it } from "vitest";
import { fingerprint, keyedFingerprint } from "../src/store/index.ts";
import { storeContract } from "./store-contract.ts";
import { everyStore } from "./stores.ts";

describe.each(everyStore())("the %s store", (_name, open) => storeContract(open));

describe("fingerprints", () => {
  it("ignore key order and undefined properties, and nothing else", () => {
    expect(fingerprint({ a: 1, b: [2], c: undefined })).toBe(fingerprint({ b: [2], a: 1 }));
    expect(fingerprint({ a: 1 })).not.toBe(fingerprint({ a: "1" }));
  });

  it("depend on the secret when keyed", () => {
    expect(keyedFingerprint("one", [1])).not.toBe(keyedFingerprint("two", [1]));
  });
});
