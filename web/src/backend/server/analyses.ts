import type { SavedAnalyses } from "..";
import { api, ifKnown, knownToken } from "./guest";
import { json, request } from "./http";

export const analyses: SavedAnalyses = {
  mine: () => ifKnown("GET", "analyses", []),
  get: async (id) => json(request("GET", `analyses/${id}`, undefined, await knownToken())),
  save: async (id, version, tree) =>
    (await api<{ version: number }>("PUT", `analyses/${id}`, { version, tree })).version,
  delete: (id) => api("DELETE", `analyses/${id}`),
  link: (id) => json(request("GET", `analyses/${id}/link`)),
};
