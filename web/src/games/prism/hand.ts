import { useMemo, useState } from "preact/hooks";
import type { PrismView } from "../../backend/schema";
import type { Camera } from "../../board/camera";
import { type Cell, hasCell } from "../../board/cells";
import type { Press } from "../../board/gestures";
import { FLAT, type Point } from "../../board/layout";
import { minBy } from "../../lists";
import * as drafts from "./draft";
import { shownUnder } from "./GemBox";
import { Judge } from "./judge";
import { type Form, flipped, formOf, pieceOf, pivotOf, turned } from "./pieces";

/** The judge for whichever of my colours moves soonest. */
function judgeFor(board: PrismView): Judge | null {
  const count = board.hands.length;
  const guide = minBy(board.guides, ({ colour }) => (colour - (board.colour ?? 1) + count) % count);
  return guide ? new Judge(board, guide) : null;
}

/** Choosing, turning and trying a piece: all that comes before a move is sent. */
export function useHand(board: PrismView, camera: Camera) {
  const judge = useMemo(() => judgeFor(board), [board]);
  const colour = judge?.guide.colour ?? 0;
  const pieces = board.hands[colour - 1]?.pieces ?? [];
  // The draft is dropped whenever the hand changes, so that an undo cannot bring an old one back.
  const owner = `${colour}:${pieces}`;
  const [state, setState] = useState({ owner, draft: null as drafts.Draft | null, tab: 0 });
  if (state.owner !== owner) setState({ owner, draft: null, tab: 0 });
  const { draft, tab } = state.owner === owner ? state : { draft: null, tab: 0 };
  /** The nudge buttons keep to the half of the board that the finger is not in. */
  const [nudgesOnTop, setNudgesOnTop] = useState(false);
  const cells = drafts.previewOf(draft);
  const verdict = judge && cells.length ? judge.verdict(cells) : null;

  function set(next: drafts.Draft | null | undefined) {
    if (next !== undefined)
      setState((now) => (now.owner === owner ? { ...now, draft: next } : now));
  }

  function setInSight(next: drafts.Draft | undefined) {
    set(next);
    if (next?.place) camera.follow(FLAT.centre(next.place));
  }

  function jumpTo(next: drafts.Draft) {
    if (next.place) setNudgesOnTop(camera.isInLowerHalf(FLAT.centre(next.place)));
    setInSight(next);
  }

  function reshape(change: (form: Form) => Form) {
    if (draft && judge) set(drafts.reshaped(draft, change(draft.form), judge));
  }

  function pick(piece: string) {
    set(piece === draft?.piece ? { piece, form: draft.form } : drafts.picked(piece));
  }

  function press(at: Point, confirm: () => void): Press {
    if (!draft || !judge) return { tap() {} };
    const tap = () => {
      if (verdict && drafts.confirms(draft, at, !verdict.reason)) return confirm();
      const next = drafts.landed(draft, at, judge);
      if (!drafts.previewOf(next).some((cell) => judge.isOnBoard(cell))) return pick(draft.piece);
      set({ ...next, madeBy: FLAT.cellAt(at) });
      setNudgesOnTop(camera.isInLowerHalf(at));
    };
    const { place } = draft;
    if (!place || !hasCell(cells, FLAT.cellAt(at))) return { tap };
    let reached = at;
    return {
      tap,
      drag(to) {
        reached = to;
        set(drafts.movedTo(draft, drafts.dragged(place, at, to), judge));
      },
      drop: () => setNudgesOnTop(camera.isInLowerHalf(reached)),
    };
  }

  return {
    ...{ judge, colour, pieces, draft, tab, cells, verdict, nudgesOnTop, pick, press },
    setTab: (size: number) => setState((now) => ({ ...now, tab: size })),
    turn: (steps: number) => reshape((form) => turned(form, steps)),
    flip: () => reshape(flipped),
    lift: () => set(draft?.place ? { piece: draft.piece, form: draft.form } : null),
    pickNext(step: 1 | -1) {
      const shown = shownUnder(tab, judge?.guide.fitting ?? []);
      const current = shown.indexOf(draft?.piece ?? "");
      const next = shown.at(current < 0 ? Math.min(step, 0) : (current + step) % shown.length);
      if (next) pick(next);
    },
    nextFit(step: 1 | -1) {
      const biggest = shownUnder(tab, judge?.guide.fitting ?? [])[0];
      const from = draft ?? (biggest && drafts.picked(biggest));
      if (from && judge) jumpTo(drafts.nextFit(from, judge, step));
    },
    nudge(way: Point) {
      const anchor = judge?.anchors[0];
      if (!draft || !judge || !anchor) return;
      if (!draft.place) return setInSight(drafts.landed(draft, FLAT.centre(anchor), judge));
      setInSight(drafts.movedTo(draft, drafts.beside(draft.place, way), judge));
    },
    /** Lands a given placement, such as a hint. */
    tryOut(placement: Cell[]) {
      const piece = pieceOf(placement);
      if (piece) jumpTo({ piece, form: formOf(placement), place: pivotOf(placement) });
    },
  };
}
