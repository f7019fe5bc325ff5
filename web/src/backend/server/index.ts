import type { ServerBackend } from "..";
import { codeOf } from "../refused";
import type { RoomView } from "../schema";
import { analyses } from "./analyses";
import { devices } from "./devices";
import { groups } from "./groups";
import { api, erase, ifKnown, knownToken, me, myName, setMyName } from "./guest";
import { addressOf, json, request, text, withQuery } from "./http";
import { mergeProgress } from "./progress";
import { RoomSocket } from "./RoomSocket";

/** The server that the page came from. */
export const serverBackend: ServerBackend = {
  bots: () => json(request("GET", "/healthz")),

  me,
  erase,
  myName,
  setMyName,
  mergeProgress,
  devices,

  createRoom: async (plan) => (await api<RoomView>("POST", "rooms", plan)).code,
  myRooms: () => ifKnown("GET", "rooms", []),
  async send(code, command) {
    await api("POST", `rooms/${code}/commands`, command);
  },
  connect: (code) => new RoomSocket(code),
  groups,

  finishedGames: (skip) => ifKnown("GET", withQuery("games", { skip }), []),
  importGame: (record, options, key) =>
    api("POST", withQuery("games", { ...options, key }), record),
  async deleteGame(id) {
    await api("DELETE", `games/${id}`).catch((error) => {
      if (codeOf(error) !== "no_such_game") throw error;
    });
  },
  async exportGame(id, format, ply) {
    const route = withQuery(`games/${id}/record`, { format, ply });
    return { text: await text(request("GET", route)), address: addressOf(route) };
  },
  replay: async (id) => json(request("GET", `games/${id}`, undefined, await knownToken())),
  analysis: (id, ply, cells) => api("GET", withQuery(`games/${id}/analysis/${ply}`, { cells })),
  retry: (id, ply, move) => api("POST", `games/${id}/retry/${ply}`, { move }),
  reviewLink: (id) => json(request("GET", `games/${id}/link`)),

  position: (line) => json(request("POST", "positions", line)),
  evaluate: (record, engine) => api("POST", "evaluations", { record, engine }),
  lineTree: (line) => json(request("POST", "analyses/tree", line)),
  gameTree: (id) => json(request("GET", `games/${id}/tree`)),
  exportTree: (tree, format, node) =>
    json(request("POST", withQuery("analyses/export", { format, node }), tree)),
  analyses,

  syllabus: () => api("GET", "learn"),
  lesson: (game, name, moves) => api("POST", `learn/lessons/${game}/${name}`, { moves }),
  lessonDrawing: (game, name, moves) =>
    api("POST", `learn/lessons/${game}/${name}/drawing`, { moves }),
  puzzle: (game, number, moves) => api("POST", `learn/puzzles/${game}/${number}`, { moves }),
  randomFullBoard: () => api("GET", "learn/full-board"),
  polyhexes: (size) => api("GET", `learn/polyhexes/${size}`),
};
