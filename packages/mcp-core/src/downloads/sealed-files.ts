import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { RecordsFactory } from "../store/records.ts";

/** Of the file, before it is compressed. It is all that a reader holds at once. */
const PART_BYTES = 64 * 1024;
const [compress, expand] = [promisify(gzip), promisify(gunzip)];

export interface AboutFile {
  userId: string;
  /** The caller's, if they signed in. The link stops working when that grant ends. */
  grantId?: string | undefined;
  fileName: string;
}

export interface OpenFile extends AboutFile {
  size: number;
  /** Reads each from the store when it is asked for, and throws if one has gone. */
  parts(): AsyncGenerator<Buffer>;
}

/** Files in the store. A file's id hashes to its records' names and to the key that encrypts them. */
export interface SealedFiles {
  save(id: string, file: AboutFile & { bytes: Buffer }, ttlMs: number): Promise<void>;
  open(id: string): Promise<OpenFile | undefined>;
}

interface FileKind {
  name: string;
  /** The format before this one had the whole file in its first record. */
  version: number;
  /** Redis must never evict, so each user keeps only their newest files, within both of these. */
  maxFiles: number;
  maxStoredBytes: number;
}

type Sealed = Record<"iv" | "tag" | "data", string>;

interface Listed {
  key: string;
  parts: number;
  storedBytes: number;
  expiresAt: number;
}

export function derive(purpose: "id" | "record" | "key", from: string): string {
  return hash("sha256", `${purpose}:${from}`);
}

export function sealedFiles(
  records: RecordsFactory,
  { name, version, maxFiles, maxStoredBytes }: FileKind,
): SealedFiles {
  const heads = records<Sealed>(name, version, { [version - 1]: (head: Sealed) => head });
  const parts = records<Sealed>(`${name}-part`, 1);
  const lists = records<Listed[]>(`${name}-list`, 1);

  /** Puts a file first on its user's list, and gives those that no longer fit. */
  function list(userId: string, file: Listed): Promise<Listed[]> {
    return lists.update(
      userId,
      (earlier = []) => {
        const all = [file, ...earlier.filter(({ key, expiresAt }) => key !== file.key && expiresAt > Date.now())];
        let bytes = 0;
        const write = all.filter(({ storedBytes }, index) => {
          bytes += storedBytes;
          return index === 0 || (index < maxFiles && bytes <= maxStoredBytes);
        });
        return { write, result: all.slice(write.length) };
      },
      (all) => Math.max(...all.map(({ expiresAt }) => expiresAt)) - Date.now(),
    );
  }

  async function remove({ key, parts: length }: Listed): Promise<void> {
    await Promise.all([heads.delete(key), ...Array.from({ length }, (_, index) => parts.delete(`${key}:${index}`))]);
  }

  return {
    async save(id, { bytes, ...about }, ttlMs) {
      const key = derive("record", id);
      const sealed: Sealed[] = [];
      for (let start = 0; start < bytes.length; start += PART_BYTES) {
        sealed.push(await seal(bytes.subarray(start, start + PART_BYTES), id, sealed.length));
      }
      const line = JSON.stringify({ ...about, size: bytes.length, parts: sealed.length });
      const head = await seal(Buffer.from(`${line}\n`), id);
      const storedBytes = sealed.reduce((sum, { data }) => sum + data.length, 0);
      const listed = { key, parts: sealed.length, storedBytes, expiresAt: Date.now() + ttlMs };

      // Listed first, so that a write which fails half-way still counts, and the head last, so that it cannot be opened.
      await Promise.all((await list(about.userId, listed)).map(remove));
      await Promise.all(sealed.map((part, index) => parts.set(`${key}:${index}`, part, ttlMs)));
      await heads.set(key, head, listed.expiresAt - Date.now());
      // Newer files may have pushed it off the list while it was being written.
      if (!(await lists.get(about.userId))?.some((file) => file.key === key)) await remove(listed);
    },
    async open(id) {
      const key = derive("record", id);
      const head = await heads.get(key);
      if (!head) return undefined;
      // One line of JSON, and in the earlier format the file after it.
      const plain = await unseal(head, id);
      const start = plain.indexOf("\n") + 1;
      const { parts: count = 0, size = plain.length - start, ...about } = JSON.parse(plain.toString("utf8", 0, start));
      return {
        ...about,
        size,
        async *parts() {
          for (let at = start; at < plain.length; at += PART_BYTES) yield plain.subarray(at, at + PART_BYTES);
          for (let index = 0; index < count; index++) {
            const part = await parts.get(`${key}:${index}`);
            if (!part) throw new Error("A file expired, or gave way to newer ones, while it was being read");
            yield await unseal(part, id, index);
          }
        },
      };
    },
  };
}

const keyOf = (id: string): Buffer => Buffer.from(derive("key", id), "hex");

/** A part's number is authenticated with it, so that no part can stand in another's place. */
async function seal(plain: Buffer, id: string, part?: number): Promise<Sealed> {
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyOf(id), iv).setAAD(Buffer.from(`${part ?? ""}`));
  const data = Buffer.concat([cipher.update(await compress(plain)), cipher.final()]);
  return { iv: iv.toString("base64"), tag: cipher.getAuthTag().toString("base64"), data: data.toString("base64") };
}

async function unseal({ iv, tag, data }: Sealed, id: string, part?: number): Promise<Buffer> {
  const decipher = createDecipheriv("aes-256-gcm", keyOf(id), Buffer.from(iv, "base64"));
  decipher.setAAD(Buffer.from(`${part ?? ""}`)).setAuthTag(Buffer.from(tag, "base64"));
  return expand(Buffer.concat([decipher.update(data, "base64"), decipher.final()]));
}
