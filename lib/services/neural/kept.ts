import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import path from "node:path";
import { deserialize, serialize } from "node:v8";

/** Past this, what has gone unused longest is dropped. */
const MAX_BYTES = 1024 * 2 ** 20;
const CHECKSUM_BYTES = 32;

const sha256 = (bytes: string | Uint8Array): Buffer => createHash("sha256").update(bytes).digest();

/**
 * Results that took long to work out, as files that outlast a restart. It is only a cache: one that is damaged, or
 * cannot be written, is worked out again.
 */
export class Kept {
  /** Without a folder nothing is kept. */
  constructor(private readonly folder: string | undefined) {}

  /** `key` is everything that the result depends on. */
  async get<T>(key: string, make: () => Promise<T>): Promise<T> {
    if (!this.folder) return make();
    const file = path.join(this.folder, sha256(key).toString("hex"));
    const stored = await readFile(file).catch(() => Buffer.alloc(0));
    if (sha256(stored.subarray(CHECKSUM_BYTES)).equals(stored.subarray(0, CHECKSUM_BYTES))) {
      await utimes(file, new Date(), new Date()).catch(() => {});
      return deserialize(stored.subarray(CHECKSUM_BYTES));
    }
    const made = await make();
    const bytes = serialize(made);
    const aside = `${file}.${randomUUID()}`;
    await mkdir(this.folder, { recursive: true, mode: 0o700 })
      .then(() => writeFile(aside, [sha256(bytes), bytes]))
      .then(() => rename(aside, file))
      .catch(() => rm(aside, { force: true }).catch(() => {}));
    return made;
  }

  async prune(): Promise<void> {
    const { folder } = this;
    if (!folder) return;
    const files = (await readdir(folder)).map((name) => path.join(folder, name));
    const sized = await Promise.all(files.map(async (file) => ({ file, stats: await stat(file) })));
    let total = 0;
    for (const { file, stats } of sized.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      total += stats.size;
      if (total > MAX_BYTES) await rm(file, { force: true });
    }
  }
}
