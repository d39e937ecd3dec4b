import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as z from "zod";
import { Button, Buttons, Card, Decision, Notice, SmallPrint, type Status } from "./card.tsx";
import { visible } from "./format.ts";
import type { Host, Reply } from "./host.ts";
import type { CardProps } from "./mount.tsx";
import { useModelContext } from "./use-model-context.ts";
import { WithToolResult } from "./with-tool-result.tsx";

const TITLE = "Upload a file";
/** A card has no network, so its file travels in one tool call, within the limits on a message and on a string. */
const MAX_BYTES = 750_000;
const PART_BYTES = 30_000;
const TOO_LARGE = "This card takes files of up to 750 kB.";
const NO_ANSWER = "No answer came. Choose the same file again.";

const STATUSES = {
  waiting: { label: "No file yet", tone: "neutral" },
  sending: { label: "Sending", tone: "info", icon: "spinner" },
  received: { label: "Received", tone: "good", icon: "check" },
  closed: { label: "Closed", tone: "neutral" },
} satisfies Record<string, Status>;

const upload = z.object({
  fileId: z.string(),
  state: z.enum(["waiting", "received"]),
  uploadUrl: z.string().optional(),
  fileName: z.string().optional(),
});
type Upload = z.output<typeof upload>;

/** The whole card for mcp-core's `upload_file`. */
export function UploadCard(props: CardProps): VNode {
  return (
    <WithToolResult {...props} title={TITLE} schema={upload} tool="upload_file" caution="Loading changes nothing.">
      {(first) => <Picker host={props.host} first={first} />}
    </WithToolResult>
  );
}

async function partsOf(file: File): Promise<string[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, at) =>
    btoa(String.fromCharCode(...bytes.subarray(at * PART_BYTES, (at + 1) * PART_BYTES))),
  );
}

function Picker({ host, first }: { host: Host; first: Upload }): VNode {
  const { fileId, uploadUrl } = first;
  const input = useRef<HTMLInputElement>(null);
  const [{ state, text }, setShown] = useState<{ state: keyof typeof STATUSES; text?: string }>({ state: "waiting" });

  /** False for a reply that leaves the upload open. */
  function settle(reply: Reply<Upload>): boolean {
    if (reply.ok && reply.value.state === "received") setShown({ state: "received", text: reply.value.fileName });
    else if (!reply.ok && (reply.code === "expired" || reply.code === "used")) {
      setShown({ state: "closed", text: reply.reason });
    } else return false;
    return true;
  }

  // A host replays the first result, and the file may have come by the page or in another view.
  useEffect(() => {
    const check = (): void => void host.call("upload_file", { file_id: fileId }, upload).then(settle);
    check();
    addEventListener("focus", check);
    return () => removeEventListener("focus", check);
  }, [host, fileId]);
  useModelContext(host, "The user's file", state === "received" ? `has arrived as file_id=${fileId}.` : undefined);

  async function send(file: File): Promise<void> {
    if (file.size > MAX_BYTES) {
      return setShown({ state: "waiting", text: `${TOO_LARGE} ${uploadUrl ? "Use the upload page." : "Split it."}` });
    }
    setShown({ state: "sending" });
    const parts = await partsOf(file).catch(() => []);
    const reply = await host.call("send_chosen_file", { file_id: fileId, file_name: file.name, parts }, upload);
    if (!settle(reply)) setShown({ state: "waiting", text: (!reply.ok && reply.reason) || NO_ANSWER });
  }

  return (
    <Card title={TITLE} status={STATUSES[state]}>
      <Decision>
        {state === "received" && (
          <Notice tone="good" title={visible(text ?? "")}>
            Tell your assistant to go on with this file.
          </Notice>
        )}
        {state !== "received" && text && <Notice tone={state === "closed" ? "neutral" : "bad"}>{text}</Notice>}
        {(state === "waiting" || state === "sending") && (
          <>
            <input
              ref={input}
              type="file"
              accept=".csv,.tsv,.txt,.md,.xlsx"
              hidden
              onChange={({ currentTarget }) => {
                const file = currentTarget.files?.[0];
                // Otherwise choosing the same file again would not count as a change.
                currentTarget.value = "";
                if (file) void send(file);
              }}
            />
            <Buttons>
              {uploadUrl && <Button onClick={() => host.openLink(uploadUrl)}>Open page</Button>}
              <Button primary onClick={() => input.current?.click()}>
                Choose a file
              </Button>
            </Buttons>
            <SmallPrint>CSV or XLSX. It is encrypted and soon deleted. Uploading pays nothing.</SmallPrint>
          </>
        )}
      </Decision>
    </Card>
  );
}
