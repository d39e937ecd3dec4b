import { everyRedis } from "@fintech-mcp/test-support/every-redis";
import { describe, expect, it } from "vitest";
import { answers, MINUTE, SECRET, setUp, stall, word } from "./bank.ts";

const A = { name: "Alder", account: "11111111" };
const B = { name: "Birch", account: "22222222" };

describe.each([["memory", "memory"], ...everyRedis()])("on the %s store", (_name, kind) => {
  describe("binding a code to a draft", () => {
    it("triggers, redeems and reports each step", async () => {
      const { gate, change, bank, transitions } = setUp(kind);
      expect(await gate.trigger(change(A))).toMatchObject({ replaced: "none", recorded: true });
      const reordered = change({ account: A.account, name: A.name });
      expect((await gate.redeem(reordered, bank.code())).reply).toEqual({ kind: "done", reference: "REF-1" });
      expect(transitions.map((t) => `${t.step} ${t.event}`)).toEqual([
        "trigger claimed",
        "trigger code_sent",
        "redeem claimed",
        "redeem done",
      ]);
      expect(new Set(transitions.map((t) => t.draft)).size).toBe(1);
    });

    it("refuses another draft or user, and a malformed code, without calling the provider", async () => {
      const { gate, change, bank } = setUp(kind);
      await gate.trigger(change(A));
      for (const other of [change(B), change(A, { user: "bob" })]) {
        expect(word(await gate.redeem(other, bank.code()))).toBe("no_challenge");
      }
      for (const code of ["", "12345", "1234567", "12345\n", "１２３４５６", undefined]) {
        expect(word(await gate.redeem(change(A), code))).toBe("malformed_code");
      }
      expect(bank.calls).toBe(1);
    });

    it("supersedes within a scope only", async () => {
      const { gate, change, bank } = setUp(kind);
      const internal = change({ name: "Cedar" }, { scope: "internal" });
      await gate.trigger(internal, "internal");
      await gate.trigger(change(A));
      expect((await gate.trigger(change(A))).replaced).toBe("same_draft");
      expect((await gate.trigger(change(B))).replaced).toBe("other_draft");
      expect(word(await gate.redeem(change(A), bank.code()))).toBe("superseded");
      expect(word(await gate.redeem(change(B), bank.code()))).toBe("done");
      expect(word(await gate.redeem(internal, bank.mail[0].code))).toBe("done");
    });

    it("ends a challenge after ten minutes, which a wrong code does not extend", async () => {
      const { gate, change, bank, advance } = setUp(kind);
      await gate.trigger(change(A));
      await advance(8 * MINUTE);
      expect(word(await gate.redeem(change(A), "WRONG1"))).toBe("wrong_code");
      await advance(2 * MINUTE);
      expect(word(await gate.redeem(change(A), bank.code()))).toBe("no_challenge");
    });

    it.each([
      ["untouched", "done"],
      ["rejected", "done"],
      ["unrecognised", "superseded"],
      ["unknown", "superseded"],
    ])("after another trigger ends %s, the earlier code is %s", async (reply, expected) => {
      const { gate, change, bank } = setUp(kind);
      await gate.trigger(change(A));
      await gate.trigger(change(B, answers(reply)));
      expect(word(await gate.redeem(change(A), bank.code()))).toBe(expected);
    });

    it.each([
      ["untouched", "done"],
      ["rejected", "no_challenge"],
      ["no_live_code", "no_challenge"],
      ["unrecognised", "no_challenge"],
      ["unknown", "unresolved"],
      ["locked_out", "locked_out"],
      ["code_sent", "dead_code"],
    ])("after a redeem ends %s, repeating it is %s", async (reply, expected) => {
      const { gate, change, bank } = setUp(kind);
      await gate.trigger(change(A));
      await gate.redeem(change(A, answers(reply)), bank.code());
      expect(word(await gate.redeem(change(A), bank.code()))).toBe(expected);
    });

    it("forwards a code only while the baseline is unchanged, and survives a failed read", async () => {
      const { gate, change, bank } = setUp(kind);
      const over = (baseline) => change(A, { baseline });
      await gate.trigger(over(async () => "old"));
      const failing = over(() => Promise.reject(new Error("down")));
      await expect(gate.redeem(failing, bank.code())).rejects.toThrow("down");
      const edited = over(async () => "edited");
      expect(word(await gate.redeem(edited, bank.code()))).toBe("changed");
      expect(word(await gate.redeem(failing, bank.code()))).toBe("no_challenge");
      expect(bank.calls).toBe(1);
      await gate.trigger(edited);
      expect(word(await gate.redeem(edited, bank.code()))).toBe("done");
    });
  });

  describe("calls that are out", () => {
    it("allows one for each user and scope", async () => {
      const { gate, change } = setUp(kind);
      const slow = stall();
      const first = gate.trigger(change(A, { send: slow.send }));
      await slow.arrived;
      expect(word(await gate.trigger(change(A)))).toBe("in_flight");
      expect(word(await gate.trigger(change(B)))).toBe("busy");
      expect(word(await gate.trigger(change(B), "internal"))).toBe("code_sent");
      expect(word(await gate.trigger(change(A, { user: "bob" })))).toBe("code_sent");
      slow.answer({ kind: "code_sent" });
      expect((await first).recorded).toBe(true);
    });

    it("makes one change out of twenty simultaneous redeems", async () => {
      const { gate, gateWith, change, bank } = setUp(kind);
      await gate.trigger(change(A));
      await Promise.all(Array.from({ length: 20 }, () => gateWith().redeem(change(A), bank.code())));
      expect([bank.calls, bank.applied.length]).toEqual([2, 1]);
    });

    it("treats a lapsed lease as unknown, and still takes in a late success", async () => {
      const { gate, change, bank, advance } = setUp(kind);
      await gate.trigger(change(B));
      const slow = stall();
      const late = gate.trigger(change(A, { send: slow.send }));
      await slow.arrived;
      await advance(MINUTE);
      expect(word(await gate.trigger(change(A)))).toBe("unresolved");
      expect(word(await gate.redeem(change(B), bank.code()))).toBe("superseded");
      slow.answer({ kind: "done", reference: "LATE" });
      await late;
      expect(await gate.trigger(change(A))).toMatchObject({ kind: "replayed", reference: "LATE" });
    });

    it.each(["before", "after"])("trusts no code when a lapsed trigger answers %s the next one", async (order) => {
      const { gate, change, advance } = setUp(kind);
      const [old, next] = [stall(), stall()];
      const calls = [[old, gate.trigger(change(A, { send: old.send }))]];
      await old.arrived;
      await advance(MINUTE);
      calls[order === "before" ? "push" : "unshift"]([next, gate.trigger(change(B, { send: next.send }))]);
      await next.arrived;
      for (const [stalled, outcome] of calls) {
        stalled.answer({ kind: "code_sent" });
        await outcome;
      }
      expect(word(await gate.redeem(change(A), "C00000"))).toBe("no_challenge");
      expect(word(await gate.redeem(change(B), "C00000"))).toBe("superseded");
    });
  });

  describe("the budget", () => {
    it("pauses at three wrong codes and stops at four, whatever is resent", async () => {
      const { gate, change, bank, advance } = setUp(kind);
      const other = change(B, { scope: "internal" });
      await gate.trigger(change(A));
      await gate.redeem(change(A), "WRONG1");
      expect(word(await gate.redeem(change(A), "WRONG1"))).toBe("dead_code");
      await gate.trigger(other, "internal");
      await gate.redeem(other, "WRONG2");
      await gate.trigger(change(A));
      expect((await gate.redeem(change(A), "WRONG3")).wait.reason).toBe("paused");
      expect(word(await gate.redeem(other, bank.mail[1].code))).toBe("paused");
      expect(word(await gate.trigger(change(A)))).toBe("paused");

      await advance(15 * MINUTE);
      await gate.trigger(change(A));
      expect((await gate.redeem(change(A), "WRONG4")).wait.reason).toBe("budget_spent");
      await advance(23 * 60 * MINUTE);
      expect(word(await gate.trigger(change(A)))).toBe("budget_spent");
      expect(bank.wrong).toBe(4);
      await advance(45 * MINUTE);
      await gate.trigger(change(A));
      expect(word(await gate.redeem(change(A), bank.code()))).toBe("done");
    });

    it.each([
      ["rejected", "code_sent"],
      ["untouched", "code_sent"],
      ["no_live_code", "paused"],
      ["unrecognised", "paused"],
      ["unknown", "paused"],
    ])("after three redeems that end %s, a trigger is %s", async (reply, expected) => {
      const { gate, change, bank } = setUp(kind);
      for (const draft of [1, 2, 3]) {
        await gate.trigger(change(draft));
        await gate.redeem(change(draft, answers(reply)), bank.code());
      }
      expect(word(await gate.trigger(change(A)))).toBe(expected);
    });

    it("is reset by a right code, and not by a change that needed none", async () => {
      const { gate, change, bank } = setUp(kind);
      for (const draft of [A, B]) {
        await gate.trigger(change(draft));
        await gate.redeem(change(draft), `${draft.name}1`);
        expect((await gate.redeem(change(draft), `${draft.name}2`)).wait).toBeUndefined();
        if (draft === A) await gate.redeem(change(A), bank.code());
      }
      await gate.trigger(change("free", { send: async () => ({ kind: "done", reference: "FREE" }) }));
      expect((await gate.redeem(change(B), "WRONG3")).wait.reason).toBe("paused");
    });

    it("never forwards a used code again", async () => {
      const { gate, change, bank } = setUp(kind);
      await gate.trigger(change(A));
      await gate.redeem(change(A), bank.code());
      await gate.trigger(change(B));
      expect(word(await gate.redeem(change(B), bank.mail[0].code))).toBe("dead_code");
    });

    it("allows five codes in fifteen minutes, not counting refused triggers", async () => {
      const { gate, change, bank, advance } = setUp(kind);
      await gate.trigger(change(A, answers("untouched")));
      for (let sent = 0; sent < 5; sent++) expect(word(await gate.trigger(change(A)))).toBe("code_sent");
      expect(word(await gate.trigger(change(B)))).toBe("too_many_codes");
      expect(word(await gate.redeem(change(A), bank.code()))).toBe("done");
      await advance(15 * MINUTE);
      expect(word(await gate.trigger(change(B)))).toBe("code_sent");
    });
  });

  describe("repeats", () => {
    it("replays a success for ten minutes", async () => {
      const { gate, change, bank, advance } = setUp(kind);
      await gate.trigger(change(A));
      await gate.redeem(change(A), bank.code());
      const replay = { kind: "replayed", reference: "REF-1", reconciled: false };
      expect(await gate.redeem(change(A), bank.code())).toEqual(replay);
      expect(await gate.trigger(change(A))).toEqual(replay);
      await advance(10 * MINUTE);
      expect(word(await gate.trigger(change(A)))).toBe("code_sent");
    });

    it("replays a repeatable change only under its own code", async () => {
      const { gate, change, bank } = setUp(kind);
      const edit = change(A, { repeatable: true });
      await gate.trigger(edit);
      await gate.redeem(edit, bank.code());
      expect(word(await gate.redeem(edit, bank.code()))).toBe("replayed");
      expect(word(await gate.trigger(edit))).toBe("code_sent");
      expect((await gate.redeem(edit, bank.code())).reply.reference).toBe("REF-2");
    });

    it("blocks every draft of a subject until a search settles an unknown outcome", async () => {
      const { gate, change, bank, advance } = setUp(kind);
      const retry = (finding) => change({ ...A, note: "again" }, { subject: A, reconcile: async () => finding });
      const thrown = change(A, { send: () => Promise.reject(new Error("reset")) });
      await expect(gate.trigger(thrown)).rejects.toThrow("reset");
      expect(word(await gate.trigger(retry({ kind: "absent" })))).toBe("unresolved");
      await advance(29 * 24 * 60 * MINUTE);
      expect(word(await gate.trigger(change(A)))).toBe("unsearchable");
      expect(word(await gate.trigger(retry({ kind: "unreadable" })))).toBe("unsearchable");
      const found = await gate.trigger(retry({ kind: "found", reference: "FOUND" }));
      expect(found).toEqual({ kind: "replayed", reference: "FOUND", reconciled: true });
      expect((await gate.trigger(change(A))).reference).toBe("FOUND");
      expect(bank.calls).toBe(0);
    });

    it("triggers again once a complete search finds nothing", async () => {
      const { gate, change, advance } = setUp(kind);
      await gate.trigger(change(A, answers("unknown")));
      await advance(10 * MINUTE);
      expect(word(await gate.trigger(change(A, { reconcile: async () => ({ kind: "absent" }) })))).toBe("code_sent");
    });
  });

  it("remembers a warning for its user and topic for thirty minutes", async () => {
    const { gate, advance } = setUp(kind);
    await gate.noteWarning("ann", A);
    const asked = [gate.wasWarned("ann", A), gate.wasWarned("ann", B), gate.wasWarned("bob", A)];
    expect(await Promise.all(asked)).toEqual([true, false, false]);
    await advance(30 * MINUTE);
    expect(await gate.wasWarned("ann", A)).toBe(false);
  });

  it("loses nothing when the secret is rotated", async () => {
    const { gate, gateWith, change, bank } = setUp(kind);
    const edit = change(A, { baseline: async () => "old" });
    await gate.trigger(change("made", { send: async () => ({ kind: "done", reference: "MADE" }) }));
    await gate.trigger(change(B, answers("unknown")));
    await gate.trigger(edit);
    await gate.redeem(edit, "WRONG1");
    await gate.noteWarning("ann", A);

    const rotated = gateWith({ secret: `new-${SECRET}`, previousSecrets: [SECRET] });
    expect(word(await rotated.trigger(change("made")))).toBe("replayed");
    expect(word(await rotated.trigger(change(B)))).toBe("unresolved");
    expect(word(await rotated.redeem(edit, "WRONG1"))).toBe("dead_code");
    expect(await rotated.wasWarned("ann", A)).toBe(true);
    await rotated.redeem(edit, "WRONG2");
    expect((await rotated.redeem(edit, "WRONG3")).wait.reason).toBe("paused");
    expect(word(await gateWith({ secret: `other-${SECRET}` }).trigger(edit))).toBe("paused");
    expect(bank.wrong).toBe(3);
  });
});
