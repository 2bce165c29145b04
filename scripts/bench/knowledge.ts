import { readConfig } from "../../lib/server/config";
import { openDatabase } from "../../lib/server/database/database";
import { storeBatch } from "../../lib/server/knowledge/embedding";
import { revise } from "../../lib/server/knowledge/revise";
import { packVectors } from "../../lib/services/search/vectors";
import type { TestServer } from "../../tests/support/server";
import { vectorOf } from "./corpus";

const BATCH_PASSAGES = 50;

export const show = (label: string, figure: string): void => console.log(`  ${label.padEnd(58)}${figure}`);
export const ms = (time = 0): string => `${time.toFixed(0)} ms`;

export async function upload(
  { url, key }: TestServer,
  collectionId: string,
  name: string,
  content: BlobPart,
): Promise<void> {
  const body = new FormData();
  body.set("file", new Blob([content]), name);
  const headers = { authorization: `Bearer ${key}` };
  const response = await fetch(`${url}/api/v1/knowledge/${collectionId}/documents`, { method: "POST", body, headers });
  const reply = await response.text();
  if (!response.ok) throw new Error(reply);
}

/** Gives random vectors to the documents that have none, straight in the database of a stopped server. */
export async function storeVectors(
  { env }: TestServer,
  collectionId: string,
  model: string,
  dimensions: number,
): Promise<void> {
  const { prisma, close } = await openDatabase(readConfig(env));
  const where = { collectionId, embeddedCount: 0 };
  for (const { id, passageCount } of await prisma.document.findMany({
    where,
    select: { id: true, passageCount: true },
  })) {
    await revise(prisma, collectionId, async (tx) => {
      for (let start = 0; start < passageCount; start += BATCH_PASSAGES) {
        const vectors = Array.from({ length: Math.min(BATCH_PASSAGES, passageCount - start) }, () =>
          vectorOf(dimensions),
        );
        await storeBatch(tx, id, { start, model, ...packVectors(vectors) });
      }
    });
  }
  await close();
}
