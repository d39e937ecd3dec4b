import type { CallToolResult } from "@modelcontextprotocol/client";
import { AppBridge, type McpUiTheme, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { textOf } from "../runtime/host.ts";
import { HOST_INFO, type Server, type ToolCall } from "./connection.ts";

/** Ways in which real hosts let a card down. */
export const MANNERS = {
  normal: "Answers normally",
  silent: "Never answers the card",
  lossy: "Runs calls, loses the replies",
  forgetful: "Delivers no tool result",
};
export type Manner = keyof typeof MANNERS;

/** What a host keeps of a tool call, and replays whenever it shows the card again. */
export interface Turn {
  call: ToolCall;
  result: CallToolResult;
}

interface Props {
  server: Server;
  html: string;
  turn: Turn;
  title: string;
  theme: McpUiTheme;
  manner: Manner;
  onModelContext(text: string): void;
}

const NEVER = new Promise<never>(() => {});

/** One view of a card, in a frame with no origin. It is mounted once; give it a new `key` to reopen it. */
export function CardFrame(props: Props): VNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const bridge = useRef<AppBridge>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const opened = openBridge(frame.current as HTMLIFrameElement, () => latest.current);
    bridge.current = opened;
    return () => void opened.close();
  }, []);
  useLayoutEffect(() => bridge.current?.setHostContext({ theme: props.theme }), [props.theme]);

  return <iframe ref={frame} title={props.title} sandbox="allow-scripts" srcdoc={props.html} />;
}

function openBridge(frame: HTMLIFrameElement, props: () => Props): AppBridge {
  const { server, turn, theme } = props();
  const capabilities = { serverTools: {}, openLinks: {}, updateModelContext: { text: {} } };
  const bridge = new AppBridge(null, HOST_INFO, capabilities, { hostContext: { theme } });

  bridge.oncalltool = async ({ name, arguments: args = {} }) => {
    const { manner } = props();
    if (manner === "silent") return NEVER;
    const result = await server.call({ name, arguments: args });
    return manner === "lossy" ? NEVER : result;
  };
  bridge.onupdatemodelcontext = async (update) => {
    props().onModelContext(textOf(update));
    return {};
  };
  bridge.onopenlink = async ({ url }) => {
    if (confirm(`Open ${url}?`)) open(url, "_blank", "noopener");
    return {};
  };
  bridge.addEventListener("sizechange", ({ height }) => {
    frame.style.height = `${height}px`;
  });
  bridge.addEventListener("initialized", async () => {
    await bridge.sendToolInput({ arguments: turn.call.arguments });
    if (props().manner !== "forgetful") await bridge.sendToolResult(turn.result);
  });

  const view = frame.contentWindow as Window;
  void bridge.connect(new PostMessageTransport(view, view));
  return bridge;
}
