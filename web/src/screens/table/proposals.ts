import type { ProposalView, RoomView } from "../../backend/schema";
import { words } from "../../text";
import { seatName } from "../../text/names";
import type { IconName } from "../../ui/Icon";
import { type InRoom, send } from "../inRoom";
import { kindOf } from "../time/kinds";

type Prefix<Key> = Key extends `${infer Kind}_request` ? Kind : never;

/** Whatever needs the other players' consent. The view has a `KIND_request` for each. */
export type ProposalKind = Prefix<keyof RoomView>;

/** How the table offers a proposal. Its words are under `proposals.KIND` in the catalogue. */
interface Proposal {
  icon: IconName;
  /** Gives it a button in the top bar, shown while this holds, in place of an entry in the menu. */
  inBar?(view: RoomView): boolean;
  isDisabled?(view: RoomView): boolean;
  /** The menu asks this before it proposes. */
  confirmation?(view: RoomView): { text: string; action: string };
  /** What exactly is asked for, which its words are given. */
  subject?(room: InRoom): string;
  /** Its commands name the turn, and so are refused if a move arrives first. */
  namesTurn?: boolean;
}

/** An undo of more moves than this counts them, and does not name them. */
const MOST_NAMED = 3;

export function movesToUndo({ undo_request, moves }: RoomView): string[] {
  return undo_request ? moves.slice(undo_request.ply) : [];
}

/** Every proposal, the most urgent first. Null is for one that the table does not offer. */
const PROPOSALS = {
  call_off: {
    icon: "close",
    confirmation(view) {
      const t = words().proposals.call_off;
      const effect = view.group ? words().groups.callOffAsk : t.effect;
      const needsConsent = view.online && !kindOf(view).awaitsFirstMoves?.(view);
      return { text: needsConsent ? `${effect} ${t.consent}` : effect, action: t.confirm };
    },
  },
  stop: {
    icon: "coffee",
    confirmation(view) {
      const t = words().proposals.stop;
      return { text: view.online ? `${t.effect} ${t.consent}` : t.effect, action: t.confirm };
    },
  },
  undo: {
    icon: "undo",
    inBar: ({ phase, seats, options }) =>
      phase === "playing" && Boolean(options.undo) && seats.some((s) => s.mine && !s.resigned),
    subject({ view, game }) {
      const names = movesToUndo(view).map(game.review.nameOf);
      const isNamed = names.length <= MOST_NAMED && names.every(Boolean);
      return words().proposals.undo.moves(names.length) + (isNamed ? ` (${names.join(", ")})` : "");
    },
    namesTurn: true,
  },
  pause: {
    icon: "pause",
    inBar: (view) => view.can_pause,
    isDisabled: (view) => view.paused,
  },
  // The lobby and the result have their own buttons for it.
  rematch: null,
} satisfies Record<ProposalKind, Proposal | null>;

type Offered = {
  [Kind in ProposalKind]: (typeof PROPOSALS)[Kind] extends null ? never : Kind;
}[ProposalKind];

/** Each proposal that the table offers, as it stands for me, with its words and commands. */
export function proposalsIn(room: InRoom) {
  const { connection, view } = room;
  const rows = Object.entries(PROPOSALS).filter(([, row]) => row) as [Offered, Proposal][];
  return rows.map(([kind, row]) => {
    const t = words().proposals[kind];
    const request: ProposalView | null = view[`${kind}_request`];
    const turn = row.namesTurn && { turn_id: view.turn_id };
    const subject = (request && row.subject?.(room)) ?? "";
    const awaited = request?.awaited.map((seat) => seatName(view, seat)) ?? [];
    return {
      ...{ ...row, kind, request, label: t.label },
      canAsk: view[`can_${kind}`] && !row.isDisabled?.(view),
      question: t.asked(actorName(view, request?.seat), subject),
      waiting: t.waiting(subject),
      awaited: awaited.length ? words().table.awaited(awaited) : "",
      ask: () => send(connection, { type: kind, ...turn }),
      answer: (agree: boolean) => send(connection, { type: `answer_${kind}`, agree, ...turn }),
    };
  });
}

/** Whoever asks or answers with no seat is the host. */
function actorName(view: RoomView, seat?: number | null): string {
  return seat ? seatName(view, seat) : words().lobby.host;
}

/** The text of the view's notice, or "" if there is none that this page knows. */
export function noticeOf(view: RoomView): string {
  const { notices, proposals } = words();
  const texts: Record<string, (name: string) => string> = { ...notices };
  for (const kind of Object.keys(PROPOSALS) as ProposalKind[])
    texts[`${kind}_declined`] = proposals[kind].declined;
  return texts[view.notice?.kind ?? ""]?.(actorName(view, view.notice?.seat)) ?? "";
}
