import { shorten } from "../../ports/wording";
import type { ReadDocument } from "../../services/files/read-document";
import type { NamedFile } from "../../services/files/read-text";
import { storable } from "../database/storable";
import type { Prisma } from "../generated/client";
import { writtenTextOf } from "./article-text";

const NAME_CHARACTERS = 255;

export type DocumentColumns = Omit<Prisma.DocumentCreateManyInput, "id" | "collectionId">;

export const contentColumns = (
  { title, url, passages, pageCount }: ReadDocument,
  text: string | undefined,
): Omit<DocumentColumns, "name" | "bytes"> => ({
  title: storable(title),
  url: url ? storable(url) : null,
  text: JSON.stringify(text),
  passages: JSON.stringify(passages),
  passageCount: passages.length,
  pageCount,
});

export const fileColumns = (file: NamedFile, document: ReadDocument): DocumentColumns => ({
  ...contentColumns(document, writtenTextOf(file, document.title)),
  name: storable(shorten(file.name, NAME_CHARACTERS)),
  bytes: file.bytes.length,
});
