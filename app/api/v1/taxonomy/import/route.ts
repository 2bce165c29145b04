import { endpoints } from "@/lib/api/endpoints";
import { route } from "@/lib/server/http/route";
import { readTaxonomy } from "@/lib/server/knowledge/taxonomy";

export const POST = route(endpoints.importTaxonomy, ({ caller, form }) => readTaxonomy(caller, form));
