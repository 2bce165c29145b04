import { endpoints } from "@/lib/api/endpoints";
import { route } from "@/lib/server/http/route";
import { getArticle, saveArticle } from "@/lib/server/knowledge/articles";

export const GET = route(endpoints.getArticle, ({ caller, params }) =>
  getArticle(caller, params.id, params.documentId),
);

export const PUT = route(endpoints.correctArticle, ({ caller, params, body }) =>
  saveArticle(caller, params.id, body, params.documentId),
);
