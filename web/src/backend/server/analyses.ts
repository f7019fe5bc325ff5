import type { ServersAnalyses } from "..";
import { codeOf } from "../refused";
import { api, ifKnown, knownToken } from "./guest";
import { json, request } from "./http";

export const analyses: ServersAnalyses = {
  mine: () => ifKnown("GET", "analyses", []),
  get: async (id) => json(request("GET", `analyses/${id}`, undefined, await knownToken())),
  save: async (id, version, tree) =>
    (await api<{ version: number }>("PUT", `analyses/${id}`, { version, tree })).version,
  async delete(id) {
    await api("DELETE", `analyses/${id}`).catch((error) => {
      if (codeOf(error) !== "no_such_analysis") throw error;
    });
  },
};
