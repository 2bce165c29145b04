import { endpoints } from "@/lib/api/endpoints";
import { requireJson } from "@/lib/server/http/body";
import { check } from "@/lib/server/http/check";
import { route } from "@/lib/server/http/route";
import { readTaxonomy } from "@/lib/server/knowledge/taxonomy";
import { taxonomySchema } from "@/lib/steps/categories";

export const POST = route(endpoints.importTaxonomy, ({ caller, form }) => {
  const existing = check(taxonomySchema, requireJson(form.taxonomy ?? "[]", "The taxonomy"), "taxonomy");
  return readTaxonomy(caller, form.file, existing);
});
