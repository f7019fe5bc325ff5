import type { BridgeView, GuideView, PrismView } from "../../backend/schema";
import { type Cell, cellOf, cellsOf, minus, nameOf, plus } from "../../board/cells";
import { range } from "../../lists";
import type { Form } from "./pieces";

type Reason =
  "off_board" | "occupied" | "misses_start" | "touches_own" | "no_bridge" | "bridge_blocked";

export interface Verdict {
  reason: Reason | null;
  /** The cells at fault. */
  faults: Cell[];
  /** The bridges that the piece uses, or that it would use if they were not cut. */
  bridges: BridgeView[];
}

export function boardCells(columns: readonly string[]): Cell[] {
  return columns.flatMap((column) => {
    const [[q, first] = [0, 0], [, last] = [0, 0]] = column.split(":").map(cellOf);
    return range(last - first + 1).map((down): Cell => [q, first + down]);
  });
}

/** Explains placements of one colour by looking them up in what the server has worked out. */
export class Judge {
  readonly anchors: Cell[];
  private readonly board: Set<string>;
  private readonly taken: Set<string>;
  private readonly touching: Set<string>;
  private readonly found = new WeakMap<Form, Cell[]>();
  /** The cell that the colour's first piece must cover, until it has placed one. */
  private readonly start: string | undefined;

  constructor(
    view: PrismView,
    readonly guide: GuideView,
  ) {
    this.anchors = guide.anchors.map(cellOf);
    this.board = new Set(boardCells(view.columns).map(nameOf));
    this.taken = new Set(view.placed.flatMap(({ move }) => move.split(",")));
    this.touching = new Set(guide.touching);
    const begun = view.placed.some(({ colour }) => colour === guide.colour);
    this.start = begun ? undefined : view.hands[guide.colour - 1]?.start;
  }

  isOnBoard(cell: Cell): boolean {
    return this.board.has(nameOf(cell));
  }

  verdict(cells: readonly Cell[]): Verdict {
    const names = cells.map(nameOf);
    const refused = (reason: Reason, test: (name: string) => boolean): Verdict | undefined => {
      const faults = cells.filter((cell) => test(nameOf(cell)));
      return faults.length ? { reason, faults, bridges: [] } : undefined;
    };
    return (
      refused("off_board", (name) => !this.board.has(name)) ??
      refused("occupied", (name) => this.taken.has(name)) ??
      refused("touches_own", (name) => this.touching.has(name)) ??
      this.link(names)
    );
  }

  /** The pivot's cell for every legal placement of a piece in this orientation. */
  fits(form: Form): Cell[] {
    const known = this.found.get(form);
    if (known) return known;
    const places = this.anchors.flatMap((anchor) => form.map((cell) => minus(anchor, cell)));
    const distinct = new Map(places.map((place) => [String(place), place]));
    const legal = [...distinct.values()].filter(
      (place) => !this.verdict(placedAt(form, place)).reason,
    );
    this.found.set(form, legal);
    return legal;
  }

  private link(names: string[]): Verdict {
    if (this.start) {
      return names.includes(this.start)
        ? { reason: null, faults: [], bridges: [] }
        : { reason: "misses_start", faults: cellsOf(this.start), bridges: [] };
    }
    const bridges = this.guide.bridges.filter(({ end }) => names.includes(end));
    const open = bridges.filter(({ blocker }) => blocker === null);
    if (open.length) return { reason: null, faults: [], bridges: open };
    return { reason: bridges.length ? "bridge_blocked" : "no_bridge", faults: [], bridges };
  }
}

export function placedAt(form: Form, place: Cell): Cell[] {
  return form.map((cell) => plus(cell, place));
}
