import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Runtime } from "@fintech-mcp/mcp-core";

export const STATEMENT_MINUTES = 10;
/** Redis must never evict, so a user who exports in a loop must not be able to fill it. */
const MAX_PER_USER = 20;
const [compress, expand] = [promisify(gzip), promisify(gunzip)];

export interface StatementFile {
  userId: string;
  fileName: string;
  csv: Buffer<ArrayBuffer>;
}

/**
 * Exported files, for a few minutes and on every replica.
 *
 * A download token hashes to the statement's id, and the id to its record's name and to the key that encrypts it. So an
 * id does not give the download, and nothing in Redis gives either, or the contents.
 */
export interface StatementStore {
  save(file: StatementFile): Promise<{ id: string; downloadToken: string }>;
  readAs(userId: string, id: string): Promise<StatementFile | undefined>;
  download(token: string): Promise<StatementFile | undefined>;
}

type Sealed = Record<"iv" | "tag" | "data", string>;

function derive(purpose: "id" | "record" | "key", from: string): string {
  return hash("sha256", `${purpose}:${from}`);
}

export function createStatementStore({ records }: Pick<Runtime, "records">): StatementStore {
  const files = records<Sealed>("statement", 2);
  const ttlMs = STATEMENT_MINUTES * 60_000;

  async function read(id: string): Promise<StatementFile | undefined> {
    const sealed = await files.get(derive("record", id));
    return sealed && unseal(sealed, id);
  }

  return {
    async save(file) {
      const downloadToken = randomBytes(24).toString("hex");
      const id = derive("id", downloadToken);
      await files.set(derive("record", id), await seal(file, id), ttlMs, { owner: file.userId, max: MAX_PER_USER });
      return { id, downloadToken };
    },
    async readAs(userId, id) {
      const file = await read(id);
      return file?.userId === userId ? file : undefined;
    },
    download: (token) => read(derive("id", token)),
  };
}

/** The sealed bytes are one line of JSON and then the file. */
async function seal({ csv, ...about }: StatementFile, id: string): Promise<Sealed> {
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(about)}\n`), csv]);
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", Buffer.from(derive("key", id), "hex"), iv);
  const data = Buffer.concat([cipher.update(await compress(plain)), cipher.final()]);
  return { iv: iv.toString("base64"), tag: cipher.getAuthTag().toString("base64"), data: data.toString("base64") };
}

async function unseal({ iv, tag, data }: Sealed, id: string): Promise<StatementFile> {
  const decipher = createDecipheriv("aes-256-gcm", Buffer.from(derive("key", id), "hex"), Buffer.from(iv, "base64"));
  decipher.setAuthTag(Buffer.from(tag, "base64"));
  const plain = await expand(Buffer.concat([decipher.update(data, "base64"), decipher.final()]));
  const start = plain.indexOf("\n") + 1;
  return { ...JSON.parse(plain.toString("utf8", 0, start)), csv: plain.subarray(start) };
}
