import type { McpUiTheme } from "@modelcontextprotocol/ext-apps/app-bridge";
import { render, type VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as z from "zod";
import { Button, Notice, Waiting } from "../runtime/card.tsx";
import { textOf } from "../runtime/host.ts";
import { CardFrame, MANNERS, type Manner, type Turn } from "./card-frame.tsx";
import { connectServer, type Server, type ToolCall } from "./connection.ts";

export type { ToolCall };

export interface PreviewOptions {
  provider: string;
  /** A button for each, by its label. */
  examples: Record<string, () => ToolCall>;
  /** The words of a link to the simulator's own page, where it has one. */
  simulatorLink?: string;
  /** The bearer token for `/mcp`. Anyone who can open the page can read it. */
  token?: string;
}

interface Conversation {
  turn?: Turn;
  theme: McpUiTheme;
  width: string;
  manner: Manner;
}

const THEMES = { light: "Light", dark: "Dark" };
const WIDTHS = { "320px": "320 px", "440px": "440 px", "600px": "600 px" };
const STORAGE_KEY = "conversation";

/** The conversation outlives a reload, as it does in a real host. */
function restore(): Conversation {
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return { theme, width: "600px", manner: "normal", ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}") };
}

const downloadable = z.object({ downloadUrl: z.url({ protocol: /^https?$/ }), fileName: z.string().optional() });

const print = (call: ToolCall | undefined): string => JSON.stringify(call, null, 2) ?? "";

function Preview({ server, provider, examples, simulatorLink }: PreviewOptions & { server: Server }): VNode {
  const [conversation, setConversation] = useState(restore);
  const { turn, theme, width, manner } = conversation;
  const [source, setSource] = useState(print(turn?.call));
  const [card, setCard] = useState<{ html?: string; turn: Turn }>();
  const [views, setViews] = useState<number[]>([]);
  const [updates, setUpdates] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const [isCalling, setIsCalling] = useState(false);
  const calls = useRef(0);
  const change = (part: Partial<Conversation>): void => setConversation((before) => ({ ...before, ...part }));

  useLayoutEffect(() => {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(conversation));
    document.documentElement.style.colorScheme = conversation.theme;
  }, [conversation]);

  useEffect(() => {
    if (!turn) return;
    const asked = calls.current;
    server.cardOf(turn.call.name).then(
      (html) => {
        if (asked !== calls.current) return;
        setCard({ html, turn });
        setViews([Math.random()]);
      },
      (error) => asked === calls.current && setProblem(String(error)),
    );
  }, [server, turn]);

  /** Only the latest call is shown, in whatever order the answers come. */
  async function run(text: string): Promise<void> {
    const asked = ++calls.current;
    setSource(text);
    setProblem(undefined);
    setCard(undefined);
    setUpdates([]);
    setIsCalling(true);
    change({ turn: undefined });
    try {
      const call: ToolCall = JSON.parse(text);
      const result = await server.call(call);
      if (asked === calls.current) change({ turn: { call, result } });
    } catch (error) {
      if (asked === calls.current) setProblem(String(error));
    }
    if (asked === calls.current) setIsCalling(false);
  }

  const isBusy = !problem && (isCalling || (turn !== undefined && !card));
  const download = downloadable.safeParse(turn?.result.structuredContent).data;

  return (
    <>
      <aside aria-label="Controls">
        <h1>Card preview</h1>
        <p>A small MCP host on the {provider} sandbox. No real money moves.</p>
        <div class="choices">
          {Object.entries(examples).map(([label, example]) => (
            <Button key={label} onClick={() => run(print(example()))}>
              {label}
            </Button>
          ))}
        </div>
        <label for="call">Tool call</label>
        <textarea
          id="call"
          spellcheck={false}
          value={source}
          onInput={(event) => setSource(event.currentTarget.value)}
        />
        <div class="choices">
          <Button primary disabled={!source} onClick={() => run(source)}>
            Call tool
          </Button>
          <Button disabled={!card} onClick={() => setViews([Math.random()])}>
            Reopen
          </Button>
          <Button disabled={!card} onClick={() => setViews([...views, Math.random()])}>
            Add a view
          </Button>
        </div>
        <Choice label="Theme" options={THEMES} value={theme} onChange={(theme) => change({ theme })} />
        <Choice label="Width" options={WIDTHS} value={width} onChange={(width) => change({ width })} />
        <Choice label="Host" options={MANNERS} value={manner} onChange={(manner) => change({ manner })} />
        <a href="/preview/simulator" target="_blank" rel="noopener" hidden={!simulatorLink}>
          {simulatorLink}
        </a>
      </aside>
      <main style={{ width }}>
        {isBusy && (
          <div role="status">
            <Waiting>Waiting for the server…</Waiting>
          </div>
        )}
        {problem && <Notice tone="bad">{problem}</Notice>}
        {!turn && !problem && !isBusy && <Notice tone="info">Choose a card to see it here.</Notice>}
        {card?.html &&
          views.map((key, index) => (
            <CardFrame
              key={key}
              {...{ server, theme, manner }}
              html={card.html as string}
              turn={card.turn}
              title={`View ${index + 1}`}
              onModelContext={(text) => setUpdates((before) => [...before, text])}
            />
          ))}
        {download && (
          <a href={download.downloadUrl} download>
            Download {download.fileName ?? "the file"}
          </a>
        )}
        {turn && (
          <section aria-labelledby="told">
            <h2 id="told">What the model is told</h2>
            <pre>{textOf(turn.result)}</pre>
            <ol>
              {updates.map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ol>
          </section>
        )}
      </main>
    </>
  );
}

function Choice<Value extends string>(props: {
  label: string;
  options: Record<Value, string>;
  value: string;
  onChange(value: Value): void;
}): VNode {
  const { label, options, value, onChange } = props;
  return (
    <div class="choice">
      <label for={label}>{label}</label>
      <select id={label} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {Object.entries<string>(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Draws a small MCP host that shows the cards of the server that served this page. */
export function mountPreview({ token = "sandbox-owner", ...options }: PreviewOptions): void {
  connectServer(token).then(
    (server) => render(<Preview {...options} server={server} />, document.body),
    (error) => render(<Notice tone="bad">The sandbox did not answer: {String(error)}</Notice>, document.body),
  );
}
