import { endpoints } from "@/lib/api/endpoints";
import { route } from "@/lib/server/http/route";
import { findColumns } from "@/lib/server/knowledge/taxonomy";

export const POST = route(endpoints.findTaxonomyColumns, ({ caller, form }) => findColumns(caller, form));
