import { z } from "zod";
import type { Call } from "../tool/call.ts";
import { defineTool, READS, type Tool, type ToolResult } from "../tool/define-tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import { quote } from "../tool/untrusted-text.ts";
import { sentences } from "../tool/wording.ts";
import { KEPT_MINUTES, LINK_MINUTES, MAX_UPLOAD_MEGABYTES, REFUSALS, type Uploads } from "./upload-store.ts";

export type UploadContext = Pick<Call, "caller" | "client"> & { uploads: Uploads };

/** The parameter of a tool that reads an upload. */
export const fileIdParameter = z.string().max(64).optional().describe("From upload_file, in place of csv");

const upload = z.object({
  fileId: z.string(),
  state: z.enum(["waiting", "received"]),
  uploadUrl: z.string().optional(),
  fileName: z.string().optional(),
  nextStep: z.string(),
});
type Upload = z.output<typeof upload>;

const result = (data: Upload): ToolResult<Upload> => ({ text: data.nextStep, data });

async function statusOf({ uploads, caller }: UploadContext, fileId: string): Promise<ToolResult<Upload>> {
  const slot = await uploads.find(fileId);
  if (slot?.userId === caller.userId && !slot.hasFile) {
    return result({ fileId, state: "waiting", nextStep: `No file has arrived for file_id=${fileId} yet.` });
  }
  const { fileName, bytes } = await uploads.read(caller.userId, fileId);
  const nextStep = `${quote(fileName)} (${bytes.length} bytes) has arrived. Give file_id=${fileId} in place of csv.`;
  return result({ fileId, state: "received", fileName, nextStep });
}

/** `upload_file` and, given the URI of a card that draws `UploadCard`, the tool by which that card sends its file. */
export function uploadTools(cardUri?: string, prefix = ""): Tool<UploadContext>[] {
  const common = { toolset: "plus", annotations: { ...READS, idempotentHint: false, openWorldHint: false } } as const;
  const uploadFile = defineTool({
    ...common,
    name: `${prefix}upload_file`,
    title: "Upload File",
    description:
      "Gives the user a link to upload a CSV or XLSX file, and its file_id. Use it rather than retyping a file.",
    card: cardUri ? { uri: cardUri } : undefined,
    input: { file_id: z.string().max(64).optional().describe("Only to check an upload") },
    output: upload,
    async run({ file_id }, context: UploadContext) {
      if (file_id) return statusOf(context, file_id);
      const hasCard = Boolean(cardUri) && (await context.client()).ui;
      const { id, url } = await context.uploads.begin(context.caller.userId, context.caller.grantId);
      if (!url && !hasCard) {
        throw new ToolError(
          "Error: this connection has no web address for an upload. Give the file's text, unchanged, as csv.",
        );
      }
      const nextStep = sentences(
        hasCard && "The user can choose the file on the card.",
        url && `${hasCard ? "If no card appeared, give" : "Give"} the user this link: ${url}`,
        `(One file of up to ${MAX_UPLOAD_MEGABYTES} MB, within ${LINK_MINUTES} minutes.) Once they say that it is uploaded, give file_id=${id} in place of csv. It is deleted after ${KEPT_MINUTES} minutes.`,
      );
      return result({ fileId: id, state: "waiting", uploadUrl: url, nextStep });
    },
  });
  const sendFile = defineTool({
    ...common,
    name: "send_chosen_file",
    title: "Send Chosen File",
    description:
      "Only for the upload card, which has no network of its own: stores the file that the user chose there.",
    card: { only: true },
    input: {
      file_id: z.string().max(64).describe("The upload"),
      file_name: z.string().describe("The file's name"),
      parts: z.array(z.base64()).describe("Its bytes in order, each part in base64"),
    },
    output: upload,
    async run({ file_id, file_name, parts }, context: UploadContext) {
      const { uploads, caller } = context;
      const bytes = Buffer.concat(parts.map((part) => Buffer.from(part, "base64")));
      const isOwn = (await uploads.find(file_id))?.userId === caller.userId;
      const code = isOwn ? await uploads.receive(file_id, { fileName: file_name, bytes }) : "expired";
      if (code) throw new ToolError(`Error: ${REFUSALS[code]}`, { code, message: REFUSALS[code] });
      return statusOf(context, file_id);
    },
  });
  return cardUri ? [uploadFile, sendFile] : [uploadFile];
}
