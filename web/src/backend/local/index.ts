import { signal } from "@preact/signals";
import { forgetAllBut, recall, remember } from "../../storage";
import type { Backend } from "..";
import { routes } from "../calls";
import { dropDraft, findDraft, keepDraft } from "../drafts";
import { Refused } from "../refused";
import { pageStatus } from "../upgrade";
import { carryOn } from "./carryOn";
import { ownEngines, thinkIfNeeded } from "./engines";
import { games } from "./games";
import { keeping } from "./keeping";
import { LocalRoom } from "./LocalRoom";
import { python } from "./python";
import { createRoom, listRooms, step } from "./rooms";
import { clearAll, isInUse, isLost } from "./store";

const needsServer = () => Promise.reject(new Refused("needs_server"));

/** The backup's code is fetched when it is first wanted. */
const moving = () => import("./moving").catch(() => Promise.reject(new Refused("not_loaded")));

const call: Backend["call"] = (name, given, wanted) =>
  routes[name].needs_server ? needsServer() : thinkIfNeeded(python, name, given, wanted);

/** This device by itself. It is all that a static site has. */
export const localBackend: Backend = {
  pageStatus,
  server: signal("none"),
  keeping,
  device: {
    isLost,
    mayHoldGames: isInUse,
    pack: async () => (await moving()).pack(),
    unpack: async (file) => (await moving()).unpack(file),
  },
  ownEngines,
  call,

  me: async () => null,
  async erase() {
    await clearAll();
    forgetAllBut("language", "tokens");
  },
  myName: () => recall("name", ""),
  setMyName: async (name) => void remember("name", name),

  createRoom,
  myRooms: listRooms,
  async send(code, command) {
    await step(code, "obey", { command });
  },
  connect: (code) => new LocalRoom(code),
  carryOn,

  games,
  analyses: {
    mine: async () => [],
    get: needsServer,
    send(id) {
      const draft = findDraft(id);
      if (draft && !draft.refusal) keepDraft(id, { ...draft, refusal: "needs_server" });
    },
    delete: async (id) => dropDraft(id),
  },
};
