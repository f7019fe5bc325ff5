import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { printedBy } from "../../../testing/python";
import type { PrismView } from "../../backend/schema";
import { cellOf, cellsOf, moveOf, nameOf, neighbour, SIDES } from "../../board/cells";
import { boardCells, Judge, placedAt } from "./judge";
import { orientations, PIECES } from "./pieces";

interface Turn {
  view: PrismView;
  /** By move, why the rules refuse it. */
  reasons: Record<string, string | null>;
  legal_count: number;
  legal_sha1: string;
}

const CASES: Record<"random" | "checked", { players: number; turns: Turn[] }[]> =
  printedBy("prism_cases.py");
const FORMS = new Map([...PIECES].map(([name, form]) => [name, orientations(form)]));

function judgeOf(view: PrismView): Judge {
  const guide = view.guides.find(({ colour }) => colour === view.colour);
  return new Judge(view, guide);
}

function judged({ view, reasons }: Turn) {
  const judge = judgeOf(view);
  const fitsOf = (piece: string) =>
    FORMS.get(piece).flatMap((form) => judge.fits(form).map((at) => moveOf(placedAt(form, at))));
  const legal = view.hands[view.colour - 1].pieces.flatMap(fitsOf).sort();
  return {
    reasons: Object.keys(reasons).map((move) => judge.verdict(cellsOf(move)).reason),
    legal_count: legal.length,
    legal_sha1: createHash("sha1").update(legal.join("\n")).digest("hex").slice(0, 12),
  };
}

describe.for(["random", "checked"])("in a %s game", (kind) => {
  test.for(CASES[kind])("of $players players, it judges as the rules do", ({ turns }) => {
    for (const turn of turns) {
      const { reasons, legal_count, legal_sha1, view } = turn;
      const expected = { reasons: Object.values(reasons), legal_count, legal_sha1 };
      expect(judged(turn), `after ${view.placed.length} pieces`).toEqual(expected);
    }
    const met = new Set(turns.flatMap(({ reasons }) => Object.values(reasons)));
    expect(met.size, "every reason, and none").toBe(7);
  });
});

describe("a verdict", () => {
  const around = (name: string) => SIDES.map((side) => nameOf(neighbour(cellOf(name), side)));

  /** The four-player game's attempts that have this outcome, with who holds each cell. */
  function attempts(reason: string | null) {
    const found = CASES.random[2].turns.flatMap(({ view, reasons }) => {
      const judge = judgeOf(view);
      const owners = new Map(
        view.placed.flatMap(({ move, colour }) => move.split(",").map((cell) => [cell, colour])),
      );
      const moves = Object.keys(reasons).filter((move) => reasons[move] === reason);
      return moves.map((move) => {
        const { faults, bridges } = judge.verdict(cellsOf(move));
        return { view, owners, cells: move.split(","), faults: faults.map(nameOf), bridges };
      });
    });
    expect(found.length).toBeGreaterThan(0);
    return found;
  }

  test("marks just the cells that are off the board", () => {
    const board = new Set(boardCells(CASES.random[2].turns[0].view.columns).map(nameOf));
    for (const { cells, faults } of attempts("off_board"))
      expect(faults).toEqual(cells.filter((cell) => !board.has(cell)));
  });

  test("marks just the cells that are taken", () => {
    for (const { cells, faults, owners } of attempts("occupied"))
      expect(faults).toEqual(cells.filter((cell) => owners.has(cell)));
  });

  test("marks just the cells that touch my own colour", () => {
    for (const { view, cells, faults, owners } of attempts("touches_own")) {
      const touches = (cell: string) => around(cell).some((one) => owners.get(one) === view.colour);
      expect(faults).toEqual(cells.filter(touches));
    }
  });

  test("marks the start that a first piece misses", () => {
    for (const { view, faults } of attempts("misses_start"))
      expect(faults).toEqual([view.hands[view.colour - 1].start]);
  });

  test("shows the cut bridges, each with the piece that holds both its sides", () => {
    for (const { view, cells, bridges } of attempts("bridge_blocked")) {
      expect(bridges).not.toEqual([]);
      for (const { own, end, blocker } of bridges) {
        const sides = around(own).filter((cell) => around(end).includes(cell));
        expect(
          view.placed[blocker].move.split(",").filter((cell) => sides.includes(cell)),
        ).toHaveLength(2);
        expect(cells).toContain(end);
      }
    }
  });

  test("shows only the open bridges of a legal piece, and none for a first one", () => {
    for (const { view, cells, faults, bridges, owners } of attempts(null)) {
      expect(faults).toEqual([]);
      expect(bridges.length > 0).toBe([...owners.values()].includes(view.colour));
      for (const { own, end, blocker } of bridges)
        expect([owners.get(own), cells.includes(end), blocker]).toEqual([view.colour, true, null]);
    }
  });
});

test("each board has all of its cells, and no cell before the first row or column", () => {
  const views = CASES.random.map(({ turns }) => turns[0].view);
  expect(views.map(({ columns }) => boardCells(columns).length)).toEqual([
    295, 241, 295, 463, 463, 77, 105, 127, 187, 187,
  ]);
  for (const view of views) {
    const judge = judgeOf(view);
    expect(boardCells(view.columns).every((cell) => judge.isOnBoard(cell))).toBe(true);
    expect(judge.isOnBoard([-1, 14])).toBe(false);
    expect(judge.verdict([[14, -1]])).toMatchObject({ reason: "off_board", faults: [[14, -1]] });
  }
});
