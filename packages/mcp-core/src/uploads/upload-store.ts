import { createHmac, randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { derive, sealedFiles } from "../downloads/sealed-files.ts";
import { oncePer } from "../process/once.ts";
import { createRecords, type Storage } from "../store/records.ts";
import { ToolError } from "../tool/tool-error.ts";
import { createReadingTime, type ReadingTime } from "./reading-time.ts";

export const MAX_UPLOAD_MEGABYTES = 10;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MEGABYTES * 1_000_000;
export const LINK_MINUTES = 15;
export const KEPT_MINUTES = 60;
/** Redis must never evict, so each user keeps only their newest links and files. */
const MAX_LINKS = 20;
const MAX_FILES = 3;
const MAX_NAME_LENGTH = 100;
const MINUTE_MS = 60_000;

export interface UploadedFile {
  fileName: string;
  bytes: Buffer<ArrayBuffer>;
}

/** One link. It takes one file, so that an id never comes to mean another file than the one that was read. */
interface Slot {
  userId: string;
  /** The caller's, if they signed in. The link stops working when that grant ends. */
  grantId?: string | undefined;
  /** Of the link while it waits, and then of its file. */
  expiresAt: number;
  digest?: string;
}

export const REFUSALS = {
  expired: "This upload has expired. Ask your assistant for a new one.",
  used: "This upload already has its file. Ask your assistant for a new one.",
  empty: "No file was chosen, or the file is empty.",
  too_large: `The file is larger than ${MAX_UPLOAD_MEGABYTES} MB, which is the limit. Split it.`,
};
export type Refusal = keyof typeof REFUSALS;

/**
 * Files that users bring, for an hour and on every replica. As with downloads, a link's token hashes to the file's id,
 * and the id to its records' name and to the key that encrypts it, so nothing in Redis gives the contents.
 */
export interface Uploads {
  /** There is no `url` on stdio. */
  begin(userId: string, grantId?: string): Promise<{ id: string; url: string | undefined }>;
  find(id: string): Promise<(Pick<Slot, "userId" | "grantId"> & { hasFile: boolean }) | undefined>;
  receive(id: string, file: UploadedFile): Promise<Refusal | undefined>;
  /** For a tool's `file_id`. Throws a `ToolError` that says what to do. Another user's file is as none. */
  read(userId: string, id: string): Promise<UploadedFile>;
  /** Wrap the reading of any file in it, uploaded or pasted, so that no user can stall the others. */
  inTurn: ReadingTime;
}

type UploadsRuntime = Storage & { publicUrl?: string | undefined };

export const idOf = (token: string): string => derive("id", token).slice(0, 32);

/** The routes and the tools must share one store, which without Redis is a memory of its own. */
export const openUploads: (runtime: UploadsRuntime) => Uploads = oncePer(createUploads);

function createUploads(runtime: UploadsRuntime): Uploads {
  const records = createRecords(runtime);
  const slots = records<Slot>("upload", 1);
  const files = sealedFiles(records, {
    name: "uploaded-file",
    version: 2,
    maxFiles: MAX_FILES,
    maxStoredBytes: Infinity,
  });
  const keyOf = (id: string): string => derive("record", id);
  const leftMs = ({ expiresAt }: Slot): number => expiresAt - Date.now();

  async function find(id: string): ReturnType<Uploads["find"]> {
    const slot = await slots.get(keyOf(id));
    return slot && leftMs(slot) > 0
      ? { userId: slot.userId, grantId: slot.grantId, hasFile: slot.digest !== undefined }
      : undefined;
  }

  return {
    find,
    inTurn: createReadingTime(),
    async begin(userId, grantId) {
      const token = randomBytes(24).toString("hex");
      const slot = { userId, grantId, expiresAt: Date.now() + LINK_MINUTES * MINUTE_MS };
      await slots.set(keyOf(idOf(token)), slot, leftMs(slot), { owner: userId, max: MAX_LINKS });
      return { id: idOf(token), url: runtime.publicUrl && `${runtime.publicUrl}/uploads/${token}` };
    },
    async receive(id, { fileName, bytes }) {
      if (bytes.length === 0) return "empty";
      if (bytes.length > MAX_UPLOAD_BYTES) return "too_large";
      const digest = createHmac("sha256", id).update(bytes).digest("hex");
      const slot = await slots.update<Slot | Refusal>(
        keyOf(id),
        (current) => {
          if (!current || leftMs(current) <= 0) return { result: "expired" };
          // The same file again is a reload, or a retry after a lost reply.
          if (current.digest) return { result: current.digest === digest ? current : "used" };
          const write = { ...current, digest, expiresAt: Date.now() + KEPT_MINUTES * MINUTE_MS };
          return { result: write, write };
        },
        leftMs,
      );
      if (typeof slot === "string") return slot;
      if (await files.open(id)) return undefined;
      await files.save(id, { userId: slot.userId, fileName: fileName.slice(0, MAX_NAME_LENGTH), bytes }, leftMs(slot));
      return undefined;
    },
    async read(userId, id) {
      const slot = await find(id);
      if (slot?.userId === userId && !slot.hasFile) {
        throw new ToolError(
          "Error: no file has arrived for that file_id yet. Ask the user to upload it, then call again.",
        );
      }
      const file = slot?.userId === userId && (await files.open(id));
      if (file) return { fileName: file.fileName, bytes: await buffer(file.parts()) };
      throw new ToolError(
        `Error: this user has no file with that file_id. Their newest ${MAX_FILES} files are kept, for ${KEPT_MINUTES} minutes. Call upload_file for a new link.`,
        { code: "expired", message: REFUSALS.expired },
      );
    },
  };
}
