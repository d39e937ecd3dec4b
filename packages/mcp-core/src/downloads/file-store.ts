import { randomBytes } from "node:crypto";
import type { AuditEvent } from "../audit/event.ts";
import { pacedStream } from "../process/paced-stream.ts";
import type { RecordsFactory } from "../store/records.ts";
import { RpcError } from "../tool/tool-error.ts";
import { type AboutFile, derive, type OpenFile, type SealedFiles, sealedFiles } from "./sealed-files.ts";
import { beginTransfer } from "./transfers.ts";

export const DOWNLOAD_MINUTES = 10;
export const TOO_MANY_TRANSFERS = "Too many downloads are under way. Let some finish, then try again.";
const SERVER_BUSY = -32000;

export interface DownloadsRuntime {
  records: RecordsFactory;
  publicUrl?: string | undefined;
  audit(event: AuditEvent): void;
}

/**
 * Exported files, for a few minutes and on every replica.
 *
 * A download token hashes to the file's id, and the id to its records' names and to the key that encrypts them. So an
 * id does not give the download, and nothing in Redis gives either, or the contents.
 */
export interface FileStore {
  /** `link` is for a tool's `links`. There is no `url` on stdio. The name is made safe for a header and a disk. */
  save(
    file: AboutFile & Pick<AuditEvent, "clientId"> & { bytes: Buffer },
  ): Promise<{ link: Record<"uri" | "name" | "mimeType", string>; url: string | undefined }>;
  /** Another user's file is as none. Throws an `RpcError` if this user has too many under way. */
  readAs(caller: Pick<AuditEvent, "userId" | "clientId">, id: string): Promise<ReadableStream<Uint8Array> | undefined>;
}

export const exportedFiles = ({ records }: DownloadsRuntime, name: string): SealedFiles =>
  sealedFiles(records, { name, version: 3, maxFiles: 20, maxStoredBytes: 32 * 2 ** 20 });

/** Its subject is the start of the record's name, which opens nothing. */
export function fileEvent(step: string, id: string, file: Omit<OpenFile, "parts">, more?: object): AuditEvent {
  const { userId, grantId, fileName, size } = file;
  return {
    action: `file.${step}`,
    outcome: step === "export" ? "stored" : "started",
    userId,
    subject: derive("record", id).slice(0, 16),
    details: { fileName, bytes: size, grantId, ...more },
    keep: "access",
  };
}

export function fileStore(
  runtime: DownloadsRuntime,
  { name, uri, path, mimeType }: Record<"name" | "uri" | "path" | "mimeType", string>,
): FileStore {
  const files = exportedFiles(runtime, name);
  return {
    async save({ clientId, ...given }) {
      const file = { ...given, fileName: given.fileName.replace(/[^\w.-]/g, "-") };
      const token = randomBytes(24).toString("hex");
      const id = derive("id", token);
      await files.save(id, file, DOWNLOAD_MINUTES * 60_000);
      runtime.audit({ ...fileEvent("export", id, { ...file, size: file.bytes.length }), clientId });
      const link = { uri: uri.replace("{id}", id), name: file.fileName, mimeType };
      return { link, url: runtime.publicUrl && `${runtime.publicUrl}${path}/${token}` };
    },
    async readAs({ userId, clientId }, id) {
      const file = await files.open(id);
      if (file?.userId !== userId) return undefined;
      const onEnd = beginTransfer(runtime, userId);
      if (!onEnd) throw new RpcError(SERVER_BUSY, TOO_MANY_TRANSFERS);
      runtime.audit({ ...fileEvent("read", id, file), clientId });
      return pacedStream(file.parts(), { onEnd });
    },
  };
}
