import "./prose.css";
import {
  Card,
  type CardProps,
  Notice,
  PATIENCE_MS,
  refusalOf,
  type Status,
  useElapsed,
  Waiting,
} from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as z from "zod";
import { mountSokinCard } from "../money/mount.ts";
import { drawDiagrams } from "./diagrams.ts";
import { renderMarkdown } from "./markdown.ts";
import { showScrollHints } from "./scroll-hints.ts";

const TITLE = "Visualization";
const AUTHORSHIP: Status = { label: "Written by the assistant", tone: "neutral", icon: "pen" };

// The arguments stand in for a result that never comes, and the server has not checked their size.
const content = z.object({ title: z.string().max(200).nullish(), markdown: z.string().max(50_000) });

function Visualize({ host, theme, input, result, cancelled }: CardProps): VNode {
  const hasWaited = useElapsed(PATIENCE_MS);
  const { data } = content.safeParse(result?.structuredContent ?? input);
  if (result?.isError || !data) {
    return (
      <Card title={TITLE} status={AUTHORSHIP}>
        {result || cancelled || hasWaited ? (
          <Notice tone="neutral" title="Nothing to show">
            {result?.isError && refusalOf(result).reason}
          </Notice>
        ) : (
          <Waiting>Drawing…</Waiting>
        )}
      </Card>
    );
  }
  return (
    <Card title={data.title || TITLE} status={AUTHORSHIP}>
      <Prose markdown={data.markdown} theme={theme} host={host} />
      <footer>Not a statement or receipt from Sokin</footer>
    </Card>
  );
}

function Prose({ markdown, theme, host }: { markdown: string } & Pick<CardProps, "theme" | "host">): VNode {
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const root = article.current as HTMLElement;
    root.replaceChildren(renderMarkdown(markdown));
    for (const link of root.querySelectorAll("a")) {
      link.onclick = (event) => {
        event.preventDefault();
        host.openLink(link.href);
      };
    }
    const hint = (): void => showScrollHints(root);
    hint();
    void drawDiagrams(root, theme).then(hint);
    addEventListener("resize", hint);
    return () => removeEventListener("resize", hint);
  }, [markdown, theme, host]);
  return <article class="prose" ref={article} />;
}

mountSokinCard("visualize", Visualize);
