import { endpoints } from "@/lib/api/endpoints";
import { route } from "@/lib/server/http/route";
import { deleteCollection, getCollection, renameCollection } from "@/lib/server/knowledge/collections";

export const GET = route(endpoints.getCollection, ({ caller, params }) => getCollection(caller, params.id));

export const PUT = route(endpoints.renameCollection, ({ caller, params, body }) =>
  renameCollection(caller, params.id, body.name),
);

export const DELETE = route(endpoints.deleteCollection, ({ caller, params }) => deleteCollection(caller, params.id));
