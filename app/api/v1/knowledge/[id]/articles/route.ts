import { endpoints } from "@/lib/api/endpoints";
import { route } from "@/lib/server/http/route";
import { saveArticle } from "@/lib/server/knowledge/articles";

export const POST = route(endpoints.addArticle, ({ caller, params, body }) => saveArticle(caller, params.id, body));
