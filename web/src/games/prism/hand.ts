import { useMemo, useRef, useState } from "preact/hooks";
import type { PrismView } from "../../backend/schema";
import type { Camera } from "../../board/camera";
import { type Cell, hasCell } from "../../board/cells";
import type { Press } from "../../board/gestures";
import { distance, FLAT, type Point } from "../../board/layout";
import { minBy } from "../../lists";
import { sound } from "../../ui/sound";
import * as drafts from "./draft";
import { shownUnder } from "./GemBox";
import { Judge } from "./judge";
import { type Form, flipped, formOf, pieceOf, pivotOf, turned } from "./pieces";

const FINGER_PIXELS = 24;
const SECOND_TAP_MS = 1500;

/** The judge for whichever of my colours moves soonest. */
function judgeFor(board: PrismView): Judge | null {
  const count = board.hands.length;
  const guide = minBy(board.guides, ({ colour }) => (colour - (board.colour ?? 1) + count) % count);
  return guide ? new Judge(board, guide) : null;
}

export type Hand = ReturnType<typeof useHand>;

/**
 * Choosing, turning and trying a piece: all that comes before a move is sent. While it `isFrozen`,
 * nothing changes the draft.
 */
export function useHand(board: PrismView, camera: Camera, isFrozen: boolean) {
  // A drag may have begun before.
  const frozen = useRef(isFrozen);
  frozen.current = isFrozen;
  const judge = useMemo(() => judgeFor(board), [board]);
  const colour = judge?.guide.colour ?? 0;
  const pieces = board.hands[colour - 1]?.pieces ?? [];
  // The draft is dropped whenever the hand changes, so that an undo cannot bring an old one back.
  const owner = `${colour}:${pieces}`;
  const [state, setState] = useState({ owner, draft: null as drafts.Draft | null, tab: 0 });
  if (state.owner !== owner) setState({ owner, draft: null, tab: 0 });
  const { draft, tab } = state.owner === owner ? state : { draft: null, tab: 0 };
  /** Where in the frame a tap made the board move. A second tap there was meant for the same cell. */
  const slidUnder = useRef<(Point & { until: number; made: drafts.Draft }) | null>(null);
  const fitting = judge?.guide.fitting ?? [];
  const shown = useMemo(() => shownUnder(tab, pieces, fitting), [tab, judge]);
  const cells = drafts.previewOf(draft);
  const verdict = judge && cells.length ? judge.verdict(cells) : null;
  const touchesBoard = (tried: drafts.Draft) =>
    drafts.previewOf(tried).some((cell) => judge?.isOnBoard(cell));

  function set(next: drafts.Draft | null | undefined) {
    if (next !== undefined && !frozen.current)
      setState((now) => (now.owner === owner ? { ...now, draft: next } : now));
  }

  function setInSight(next: drafts.Draft | undefined) {
    set(next);
    if (!next?.place || frozen.current) return;
    const pivot = FLAT.centre(next.place);
    if (camera.sees(pivot)) camera.contain(drafts.previewOf(next).map(FLAT.centre));
    else camera.follow(pivot);
  }

  /** Says whether the board had to move. */
  function land(next: drafts.Draft | undefined): boolean {
    if (!next?.place || frozen.current) return false;
    const landed = drafts.previewOf(next);
    const isRefused = judge?.verdict(landed).reason;
    sound(isRefused ? "refuse" : "choose");
    // A piece that fits stays under the finger, which may tap again to place it.
    return Boolean(isRefused) && camera.contain(landed.map(FLAT.centre));
  }

  function reshape(change: (form: Form) => Form) {
    if (!draft || !judge) return;
    setInSight(drafts.reshaped(draft, change(draft.form), judge));
    sound("turn");
  }

  /** The piece off the board. If it is chosen already, it stays turned as it is. */
  function lifted(piece: string): drafts.Draft {
    return piece === draft?.piece ? { piece, form: draft.form } : drafts.picked(piece);
  }

  function pick(piece: string) {
    set(lifted(piece));
    sound(fitting.includes(piece) ? "choose" : "refuse");
  }

  /** A piece that a finger is taking out of the box. */
  function holding(piece: string) {
    const held = lifted(piece);
    let now: drafts.Draft | undefined;
    return {
      form: held.form,
      /** Says whether it has landed. Carried past the board's rim, it lands as a tap would land it. */
      carryTo(point: Point, finger: Point): boolean {
        const tries = judge
          ? [
              camera.sees(point) && drafts.carried(held, point, judge),
              camera.sees(finger) && drafts.landed(held, finger, judge),
            ]
          : [];
        const next = tries.find((tried) => tried && touchesBoard(tried)) || held;
        if (!now) sound("choose");
        if (!now || String(now.place) !== String(next.place)) set(next);
        now = next;
        return next !== held;
      },
      drop: () => land(now),
    };
  }

  function press(at: Point, confirm: () => void): Press {
    if (!draft || !judge) return { tap() {} };
    const [x, y] = camera.transform.peek().apply([at.x, at.y]);
    const tap = () => {
      const slid = slidUnder.current;
      if (
        slid?.made === draft &&
        performance.now() < slid.until &&
        distance(slid, { x, y }) < FINGER_PIXELS
      )
        return;
      if (verdict && drafts.confirms(draft, at, !verdict.reason)) return confirm();
      const next = drafts.landed(draft, at, judge);
      if (!touchesBoard(next)) return set(lifted(draft.piece));
      const made = { ...next, madeBy: FLAT.cellAt(at) };
      set(made);
      slidUnder.current = land(next)
        ? { x, y, made, until: performance.now() + SECOND_TAP_MS }
        : null;
    };
    const { place } = draft;
    if (!place || !hasCell(cells, FLAT.cellAt(at))) return { tap };
    let reached: drafts.Draft | undefined;
    return {
      tap,
      drag(to) {
        reached = drafts.movedTo(draft, drafts.dragged(place, at, to), judge) ?? reached;
        set(reached);
      },
      drop: () => land(reached),
    };
  }

  return {
    ...{ judge, colour, fitting, shown, draft, tab, cells, verdict, pick, holding, press },
    setTab: (size: number) => setState((now) => ({ ...now, tab: size })),
    turn: (steps: number) => reshape((form) => turned(form, steps)),
    flip: () => reshape(flipped),
    lift: () => set(draft?.place ? lifted(draft.piece) : null),
    /** Puts the piece back in the box. */
    clear: () => setState((now) => ({ ...now, draft: null })),
    pickNext(step: 1 | -1) {
      const open = shownUnder(tab, fitting);
      const current = open.indexOf(draft?.piece ?? "");
      const next = open.at(current < 0 ? Math.min(step, 0) : (current + step) % open.length);
      if (next) pick(next);
    },
    nextFit(step: 1 | -1) {
      const biggest = shownUnder(tab, fitting)[0] ?? shownUnder(0, fitting)[0];
      const from = draft ?? (biggest && drafts.picked(biggest));
      if (!from || !judge) return;
      const next = drafts.nextFit(from, judge, step);
      setInSight(next);
      sound(next === from ? "refuse" : "turn");
    },
    nudge(way: Point) {
      const anchor = judge?.anchors[0];
      if (!draft || !judge || !anchor) return;
      sound("turn");
      if (!draft.place) return setInSight(drafts.landed(draft, FLAT.centre(anchor), judge));
      setInSight(drafts.movedTo(draft, drafts.beside(draft.place, way), judge));
    },
    /** Lands a given placement, such as a hint. */
    tryOut(placement: Cell[]) {
      const piece = pieceOf(placement);
      if (piece) setInSight({ piece, form: formOf(placement), place: pivotOf(placement) });
    },
  };
}
