import { signal } from "@preact/signals";
import { forgetAllBut, recall } from "../../storage";
import { type Backend, type Feed, isLocalCode } from "..";
import { dropDraft, findDraft, keepDraft } from "../drafts";
import { Refused } from "../refused";
import { pageStatus } from "../upgrade";
import { carryOn } from "./carryOn";
import { deleteGame, exportGame, finishedGames, gameTree, importGame, replay } from "./games";
import { keeping } from "./keeping";
import { LocalRoom } from "./LocalRoom";
import { pack, unpack } from "./moving";
import { python } from "./python";
import { createRoom, listRooms, step } from "./rooms";
import { clearAll, isInUse, isLost } from "./store";

const refuse = () => Promise.reject(new Refused("needs_server"));

function closedFeed(): Feed<never> & { send: typeof refuse } {
  const [view, why] = [signal(null), signal("needs_server")];
  return { view, receivedAt: 0, trouble: why, barred: why, close() {}, send: refuse };
}

/** This device by itself. It is all that a static site has. */
export const localBackend: Backend = {
  pageStatus,
  server: signal("none"),
  keeping,
  device: { isLost, mayHoldGames: isInUse, pack, unpack },
  bots: async () => ({ strong_bots: false, preparing: [], engines: {} }),

  me: async () => null,
  async erase() {
    await clearAll();
    forgetAllBut("language", "tokens");
  },
  myName: () => recall("name", ""),
  setMyName: refuse,
  mergeProgress: async () => undefined,
  devices: {
    ...{ list: refuse, newLink: refuse, cancelLink: refuse, unlinkAll: refuse },
    ...{ preview: refuse, accept: refuse },
  },

  createRoom,
  myRooms: listRooms,
  async send(code, command) {
    await step(code, "obey", { command });
  },
  connect: (code) =>
    isLocalCode(code)
      ? new LocalRoom(code)
      : { ...closedFeed(), move: refuse, hint: refuse, invitation: refuse },
  carryOn,
  groups: {
    ...{ connect: closedFeed, redirects: closedFeed, wall: closedFeed },
    ...{ create: refuse, mine: refuse, get: refuse, send: refuse, invitation: refuse },
    ...{ events: refuse, member: refuse, classList: refuse, results: refuse, delete: refuse },
  },

  finishedGames,
  lastingId: async (id) => id,
  importGame,
  deleteGame,
  exportGame,
  replay,
  analysis: refuse,
  retry: refuse,
  reviewLink: refuse,

  position: (record) => python("position", { record }),
  evaluate: refuse,
  lineTree: (record) => python("tree", { record }),
  gameTree,
  exportTree: (tree, form, node) => python("export_tree", { tree, form, node }),
  analyses: {
    ...{ mine: async () => [], get: refuse, link: refuse },
    send(id) {
      const draft = findDraft(id);
      if (draft && !draft.refusal) keepDraft(id, { ...draft, refusal: "needs_server" });
    },
    delete: async (id) => dropDraft(id),
  },

  syllabus: () => python("syllabus"),
  lesson: (game, name, moves) => python("lesson", { game, name, moves }),
  lessonDrawing: (game, name, moves) => python("lesson_drawing", { game, name, moves }),
  puzzle: (game, number, moves) => python("puzzle", { game, number, moves }),
  randomFullBoard: () => python("full_board"),
  polyhexes: (cells) => python("polyhexes", { cells }),
};
