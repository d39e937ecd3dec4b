import type { CallToolResult } from "@modelcontextprotocol/client";
import {
  App,
  applyDocumentTheme,
  applyHostStyleVariables,
  getDocumentTheme,
  type McpUiHostContext,
  type McpUiTheme,
} from "@modelcontextprotocol/ext-apps";
import { type FunctionComponent, render } from "preact";
import { type Host, hostOf } from "./host.ts";

export interface CardProps {
  host: Host;
  theme: McpUiTheme;
  /** The arguments of the tool call that this card shows. */
  input?: Record<string, unknown>;
  /** Its result. A host may replay an old one, or deliver none. */
  result?: CallToolResult;
  cancelled?: boolean;
}

/** Connects to the host and draws `Card`, again whenever the host delivers something or changes its theme. */
export function mountCard(identity: { name: string; version: string }, Card: FunctionComponent<CardProps>): void {
  const app = new App(identity);
  applyDocumentTheme(matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  let props: CardProps = { host: hostOf(app), theme: getDocumentTheme() };

  function update(change: Partial<CardProps>): void {
    props = { ...props, ...change };
    render(<Card {...props} />, document.body);
  }

  function followHost({ theme, styles }: McpUiHostContext = {}): void {
    if (theme) applyDocumentTheme(theme);
    if (styles?.variables) applyHostStyleVariables(styles.variables);
    update({ theme: getDocumentTheme() });
  }

  app.addEventListener("toolinput", ({ arguments: input }) => update({ input }));
  app.addEventListener("toolresult", (result) => update({ result }));
  app.addEventListener("toolcancelled", () => update({ cancelled: true }));
  app.addEventListener("hostcontextchanged", followHost);
  app.onteardown = () => {
    render(null, document.body);
    return {};
  };
  update({});
  void app.connect().then(() => followHost(app.getHostContext()));
}
