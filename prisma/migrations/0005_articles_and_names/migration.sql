CREATE TABLE "collection_names" (
  "name" text PRIMARY KEY,
  "collectionId" text NOT NULL REFERENCES "collections" ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX ON "collection_names" ("collectionId");
INSERT INTO "collection_names" SELECT "name", "id" FROM "collections";

ALTER TABLE "documents"
  ADD COLUMN "url" text,
  ADD COLUMN "isUrlTyped" boolean NOT NULL DEFAULT false,
  ADD COLUMN "text" text,
  ADD COLUMN "isEdited" boolean NOT NULL DEFAULT false;
-- Not unique: a collection may hold several files of one name from before a newer file replaced the older.
CREATE INDEX ON "documents" ("collectionId", "name");

CREATE TABLE "replaced_documents" (
  "id" text PRIMARY KEY,
  "successorId" text NOT NULL REFERENCES "documents" ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX ON "replaced_documents" ("successorId");
