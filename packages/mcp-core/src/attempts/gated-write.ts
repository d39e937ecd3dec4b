import type { z } from "zod";
import type { AppCommand } from "../app/define-app.ts";
import type { Tool } from "../tool/define-tool.ts";
import { attemptsCommand } from "./attempts-command.ts";
import type { GateContext } from "./gate-store.ts";
import { type ReadyMade, readyMadeTools } from "./ready-made-tools.ts";
import { createWritePath, type WritePath, type WriteRules } from "./write-path.ts";

/** One kind of action that must be reviewed first and must never happen twice. */
export interface GatedWrite<
  Shape extends z.ZodRawShape,
  Details = z.output<z.ZodObject<Shape>>,
  Context = GateContext,
  Receipt = unknown,
  Objection = never,
> extends WriteRules<Details, Context, Receipt, Objection>,
    Partial<ReadyMade<Shape>> {}

/**
 * Puts a write on the one write path. Write your own tools over its `prepare` and `submit`, or give `input` and
 * `description` to get `tools` ready made. An app with several writes registers one `attempts`: it serves them all.
 *
 * @example
 * const refund = defineGatedWrite({ name: "refund", description, input, describe, send });
 * defineApp({ ...facts, tools: refund.tools, commands: [refund.attempts], start: startGate });
 */
export function defineGatedWrite<
  Shape extends z.ZodRawShape,
  Details = z.output<z.ZodObject<Shape>>,
  Context extends GateContext = GateContext,
  Receipt = unknown,
  Objection = never,
>(
  write: GatedWrite<Shape, Details, Context, Receipt, Objection>,
): WritePath<Details, Context, Receipt, Objection> & { tools: Tool<Context>[]; attempts: AppCommand } {
  const { name, input, description = "", scope } = write;
  const path = createWritePath(input ? { ...write, submitTool: `confirm_${name}` } : write);
  return {
    ...path,
    tools: input ? readyMadeTools(path, write, { input, description, scope }) : [],
    attempts: attemptsCommand<Details>(({ kind, details }) =>
      kind === name ? write.describe(details) : `${kind} ${JSON.stringify(details)}`,
    ),
  };
}
