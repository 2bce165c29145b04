import { readDocument } from "../../services/files/read-document";
import { templates } from "../../templates/templates";
import type { PrismaClient } from "../generated/client";
import { newId } from "../ids";
import { insertCollection } from "./collection-names";
import { fileColumns } from "./document-columns";

/** Makes a template's collection, whole, unless one has or had its name. */
export async function addMissingKnowledge(
  prisma: PrismaClient,
  { knowledge }: (typeof templates)[number],
): Promise<void> {
  if (!knowledge || (await prisma.collectionName.count({ where: { name: knowledge.name } })) > 0) return;
  const documents = await Promise.all(
    knowledge.documents.map(async ({ name, text }) => {
      const file = { name, bytes: Buffer.from(text) };
      return fileColumns(file, await readDocument(file));
    }),
  );
  await prisma.$transaction(async (tx) => {
    const collectionId = await insertCollection(tx, knowledge.name);
    if (collectionId)
      await tx.document.createMany({ data: documents.map((document) => ({ ...document, id: newId(), collectionId })) });
  });
}

/** Adds each template's knowledge once in a database's life, so that deleting it lasts. */
export async function seedKnowledge(prisma: PrismaClient): Promise<void> {
  const seeded = (await prisma.seed.findMany()).map(({ template }) => template);
  for (const template of templates.filter(({ id }) => !seeded.includes(id))) {
    await addMissingKnowledge(prisma, template);
    await prisma.seed.createMany({ data: { template: template.id }, skipDuplicates: true });
  }
}
