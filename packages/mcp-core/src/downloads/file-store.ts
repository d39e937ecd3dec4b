import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { RecordsFactory } from "../store/records.ts";

export const DOWNLOAD_MINUTES = 10;
/** Redis must never evict, so a user who exports in a loop must not be able to fill it. */
const MAX_PER_USER = 20;
const [compress, expand] = [promisify(gzip), promisify(gunzip)];

export type DownloadsRuntime = { records: RecordsFactory; publicUrl?: string | undefined };

interface StoredFile {
  userId: string;
  /** The caller's, if they signed in. The link stops working when that grant ends. */
  grantId?: string | undefined;
  fileName: string;
  bytes: Buffer<ArrayBuffer>;
}

/**
 * Exported files, for a few minutes and on every replica.
 *
 * A download token hashes to the file's id, and the id to its record's name and to the key that encrypts it. So an
 * id does not give the download, and nothing in Redis gives either, or the contents.
 */
export interface FileStore {
  /** `link` is for a tool's `links`. There is no `url` on stdio. The name is made safe for a header and a disk. */
  save(file: StoredFile): Promise<{ link: Record<"uri" | "name" | "mimeType", string>; url: string | undefined }>;
  readAs(userId: string, id: string): Promise<StoredFile | undefined>;
  download(token: string): Promise<StoredFile | undefined>;
}

export type Sealed = Record<"iv" | "tag" | "data", string>;

export function derive(purpose: "id" | "record" | "key", from: string): string {
  return hash("sha256", `${purpose}:${from}`);
}

export function fileStore(
  { records, publicUrl }: DownloadsRuntime,
  { name, uri, path, mimeType }: Record<"name" | "uri" | "path" | "mimeType", string>,
): FileStore {
  const files = records<Sealed>(name, 2);

  async function read(id: string): Promise<StoredFile | undefined> {
    const sealed = await files.get(derive("record", id));
    return sealed && unseal(sealed, id);
  }

  return {
    async save(file) {
      const fileName = file.fileName.replace(/[^\w.-]/g, "-");
      const token = randomBytes(24).toString("hex");
      const id = derive("id", token);
      const cap = { owner: file.userId, max: MAX_PER_USER };
      await files.set(derive("record", id), await seal({ ...file, fileName }, id), DOWNLOAD_MINUTES * 60_000, cap);
      const link = { uri: uri.replace("{id}", id), name: fileName, mimeType };
      return { link, url: publicUrl && `${publicUrl}${path}/${token}` };
    },
    async readAs(userId, id) {
      const file = await read(id);
      return file?.userId === userId ? file : undefined;
    },
    download: (token) => read(derive("id", token)),
  };
}

/** The sealed bytes are one line of JSON and then the file. */
export async function seal({ bytes, ...about }: StoredFile, id: string): Promise<Sealed> {
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(about)}\n`), bytes]);
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", Buffer.from(derive("key", id), "hex"), iv);
  const data = Buffer.concat([cipher.update(await compress(plain)), cipher.final()]);
  return { iv: iv.toString("base64"), tag: cipher.getAuthTag().toString("base64"), data: data.toString("base64") };
}

export async function unseal({ iv, tag, data }: Sealed, id: string): Promise<StoredFile> {
  const decipher = createDecipheriv("aes-256-gcm", Buffer.from(derive("key", id), "hex"), Buffer.from(iv, "base64"));
  decipher.setAuthTag(Buffer.from(tag, "base64"));
  const plain = await expand(Buffer.concat([decipher.update(data, "base64"), decipher.final()]));
  const start = plain.indexOf("\n") + 1;
  return { ...JSON.parse(plain.toString("utf8", 0, start)), bytes: plain.subarray(start) };
}
