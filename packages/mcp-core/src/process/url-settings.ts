import { z } from "zod";
import { isLoopback } from "./loopback.ts";

export const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https URL", abort: true });

export const protectedUrl = httpUrl.refine(
  (url) => new URL(url).protocol === "https:" || isLoopback(new URL(url).hostname),
  "must use https unless it is on loopback, because credentials travel to it",
);
