import type { Backend } from "../../../backend";
import type { PrismView } from "../../../backend/schema";
import { type Cell, neighbour, plus } from "../../../board/cells";
import { distance, FLAT } from "../../../board/layout";
import { range } from "../../../lists";
import { lasting } from "../../../ui/answer";
import { boardCells, placedAt } from "../judge";
import { orientations, PIECES } from "../pieces";
import { polyhexes } from "./shapes";

/** The largest pieces, and the gaps that they are tried in. */
export const PIECE_CELLS = 5;
export const GAP_CELLS = 7;
export const PEOPLE = [2, 3, 4, 5, 6];

export const SET_CELLS = [...PIECES.values()].reduce((sum, form) => sum + form.length, 0);

/** A bridge's ends and flanks. A cell's radius, from its centre to a corner, is 1. */
const flanks = [0, 1].map((side) => neighbour([0, 0], side)) as [Cell, Cell];
const ends: [Cell, Cell] = [[0, 0], plus(...flanks)];
export const BRIDGE = {
  ...{ ends, flanks },
  radii: Math.round(100 * distance(FLAT.centre(ends[0]), FLAT.centre(ends[1]))) / 100,
  neighbourRadii: distance(FLAT.centre(ends[0]), FLAT.centre(flanks[0])).toFixed(2),
};

function tableFor(people: number, board: PrismView) {
  const [cells, pieces] = [boardCells(board.columns).length, board.hands.length * SET_CELLS];
  const [percent, each] = [Math.round((100 * pieces) / cells), (cells / people).toFixed(1)];
  return { people, board, cells, pieces, percent, each };
}

/** The piece's cells inside the gap, if it can be turned and flipped to fit. */
export function fitIn(gap: Cell[], ways: readonly (readonly Cell[])[]): Cell[] | undefined {
  const room = new Set(gap.map(String));
  for (const way of ways) {
    const [q, r] = way[0] ?? [0, 0];
    const placings = gap.map(([across, down]) => placedAt(way, [across - q, down - r]));
    const fit = placings.find((cells) => cells.every((cell) => room.has(String(cell))));
    if (fit) return fit;
  }
  return undefined;
}

/** By their number of orientations: the shapes, and how many gaps one fits on average. */
function gapsFitted(shapes: Cell[][], gaps: Cell[][]) {
  const all = shapes.map((shape) => {
    const ways = orientations(shape);
    return { shape, ways: ways.length, fits: gaps.filter((gap) => fitIn(gap, ways)).length };
  });
  const counts = [...new Set(all.map(({ ways }) => ways))].sort((a, b) => a - b);
  return counts.map((ways) => {
    const alike = all.filter((one) => one.ways === ways);
    const mean = Math.round(alike.reduce((sum, { fits }) => sum + fits, 0) / alike.length);
    return { ways, mean, shapes: alike.map(({ shape }) => shape) };
  });
}

export async function emptyBoard(backend: Backend, players: number, quick = false) {
  const record = { game: "prism", options: { players, quick }, moves: [] };
  return (await backend.call("position", { record })) as PrismView;
}

/** One request at a time, since a whole class may share one address and its limits. */
async function workOut(backend: Backend) {
  const [tables, shapes] = [[] as ReturnType<typeof tableFor>[], [] as Cell[][][]];
  for (const people of PEOPLE) tables.push(tableFor(people, await emptyBoard(backend, people)));
  for (const index of range(PIECE_CELLS)) shapes.push(await polyhexes(backend, index + 1));
  const gaps = await polyhexes(backend, GAP_CELLS);
  const [tightest] = [...tables].sort((a, b) => +a.each - +b.each);
  const fitted = gapsFitted(shapes.at(-1) ?? [], gaps);
  return { tables, tightest: tightest?.people ?? 0, shapes, gaps, fitted };
}

export type Facts = Awaited<ReturnType<typeof workOut>>;

/** All of them come from the rules' own boards and shapes. */
export const useFacts = lasting(workOut);
