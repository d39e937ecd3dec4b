import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type * as z from "zod";
import { Button, Card, Decision, Notice, Waiting } from "./card.tsx";
import { type Refused, type Reply, readResult, refusalOf } from "./host.ts";
import type { CardProps } from "./mount.tsx";
import { PATIENCE_MS, useElapsed } from "./use-elapsed.ts";

interface Props<Value> extends CardProps {
  title: string;
  schema: z.ZodType<Value>;
  /** The tool to call again, if the host delivers no result and the user asks. Leave out one that may act. */
  tool?: string;
  /** What the user should know before that call. */
  caution: string;
  /** Added to that call's arguments, for a tool that can give its earlier result and so need not run twice. */
  reloadWith?: object;
  /** Rewords the server's refusal. */
  explain?(refused: Refused): Refused;
  /** A reloaded value is the latest for these arguments, which may be another card's. */
  children(value: Value, isReloaded: boolean): VNode;
}

/** Draws `children` once the tool's result is here, and otherwise says why it is not. */
export function WithToolResult<Value>(props: Props<Value>): VNode {
  const { host, input, result, cancelled, title, schema, tool, caution, reloadWith, children } = props;
  const { explain = (refused): Refused => refused } = props;
  const hasWaited = useElapsed(PATIENCE_MS);
  const delivered = useMemo(() => result && readResult(result, schema), [result, schema]);
  const [fetched, setFetched] = useState<Reply<Value> | "fetching">();
  // Once the user has a fetched card before them, a result that comes after all must not replace it.
  const reply = typeof fetched === "object" && fetched.ok ? fetched : delivered;
  if (reply?.ok) return children(reply.value, reply === fetched);

  if (result || cancelled) {
    return (
      <Card title={title}>
        <Notice tone={result?.isError ? "bad" : "neutral"} title="Nothing to review">
          {result ? explain(refusalOf(result)).reason : "The request was stopped."}
        </Notice>
      </Card>
    );
  }

  async function fetchResult(name: string, args: object): Promise<void> {
    setFetched("fetching");
    const timer = setTimeout(setFetched, PATIENCE_MS, { ok: false });
    const answer = await host.call(name, args, schema);
    clearTimeout(timer);
    setFetched((before) => (typeof before === "object" && before.ok ? before : answer));
  }

  return (
    <Card title={title}>
      <Decision>
        {!hasWaited || fetched === "fetching" ? (
          <Waiting>Loading the details…</Waiting>
        ) : (
          <>
            <Notice tone="warning" title="The details did not arrive">
              {(fetched && !fetched.ok && explain(fetched).reason) || caution}
            </Notice>
            {tool && input && (
              <Button onClick={() => fetchResult(tool, { ...input, ...reloadWith })}>Load again</Button>
            )}
          </>
        )}
      </Decision>
    </Card>
  );
}
