import { type CardProps, mountCard } from "@fintech-mcp/cards";
import type { FunctionComponent } from "preact";
import { version } from "../../package.json";
import { preparationRefusal } from "./refusals.ts";

/** For `WithToolResult`, on a card whose tool keeps its result. */
export const RELOADING = {
  reloadWith: { reload: true },
  caution: "Loading them again prepares nothing and sends no money.",
  explain: preparationRefusal,
};

export const mountSokinCard = (name: string, Card: FunctionComponent<CardProps>): void =>
  mountCard({ name, version }, Card);
