import type { Settings } from "../settings.ts";
import type { Instruction } from "../world.ts";

/** A list of instructions, made oldest first, as the settings order it. `page` reads it from the end if `newestFirst`. */
export function inListOrder(
  all: Instruction[],
  { instructionOrder }: Settings,
): { rows: Instruction[]; newestFirst: boolean } {
  const newestFirst = !instructionOrder.endsWith("_asc");
  if (instructionOrder === "old_row_second" && all.length > 2) {
    return { rows: [...all.slice(1, -1), all[0], all.at(-1)] as Instruction[], newestFirst };
  }
  if (instructionOrder === "by_amount")
    return { rows: all.toSorted((a, b) => Number(a.amount - b.amount)), newestFirst };
  const rows = instructionOrder.startsWith("updated") ? all.toSorted((a, b) => a.updatedAt - b.updatedAt) : all;
  return { rows, newestFirst };
}
