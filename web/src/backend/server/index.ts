import type { ServerBackend } from "..";
import { codeOf } from "../refused";
import type { RoomView } from "../schema";
import { analyses } from "./analyses";
import { call } from "./call";
import { devices } from "./devices";
import { groups } from "./groups";
import { api, erase, ifKnown, knownToken, me, myName, setMyName } from "./guest";
import { addressOf, json, request, text, withQuery } from "./http";
import { RoomSocket } from "./RoomSocket";

/** The server that the page came from. */
export const serverBackend: ServerBackend = {
  call,

  me,
  erase,
  myName,
  setMyName,

  createRoom: async (plan) => (await api<RoomView>("POST", "rooms", plan)).code,
  myRooms: () => ifKnown("GET", "rooms", []),
  async send(code, command) {
    await api("POST", `rooms/${code}/commands`, command);
  },
  connect: (code) => new RoomSocket(code),

  games: {
    list: (skip) => ifKnown("GET", withQuery("games", { skip }), []),
    import: (record, options, key) => api("POST", withQuery("games", { ...options, key }), record),
    async delete(id) {
      await api("DELETE", `games/${id}`).catch((error) => {
        if (codeOf(error) !== "no_such_game") throw error;
      });
    },
    async export(id, format, ply) {
      const route = withQuery(`games/${id}/record`, { format, ply });
      return { text: await text(request("GET", route)), address: addressOf(route) };
    },
    replay: async (id) => json(request("GET", `games/${id}`, undefined, await knownToken())),
    tree: (id) => json(request("GET", `games/${id}/tree`)),
  },
  analyses,

  groups,
  devices,
  engine: {
    bots: () => json(request("GET", "/healthz")),
  },
  links: {
    review: (id) => json(request("GET", `games/${id}/link`)),
    analysis: (id) => json(request("GET", `analyses/${id}/link`)),
  },
};
