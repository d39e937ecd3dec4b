import { type CardProps, mountCard } from "@fintech-mcp/cards";
import type { FunctionComponent } from "preact";
import { version } from "../../package.json";

export const mountSokinCard = (name: string, Card: FunctionComponent<CardProps>): void =>
  mountCard({ name, version }, Card);
