import { marksUnder } from "../backend/marks";
import type { Level } from "../backend/schema";
import { minBy } from "../lists";
import { type Played, ratingsAfter } from "./estimate";
import { beaten, levels, type Rated } from "./results";

const SCORES: Record<string, number> = { "+": 1, "=": 0.5, "-": 0 };
const EDGES: Record<string, number> = { first: 1, second: -1 };

export interface RatedGame extends Played {
  id: string;
  /** Mine, after it. */
  rating: number;
}

export interface Strength {
  /** The oldest first. */
  games: RatedGame[];
  /** My rating, if I have one. */
  now?: number;
  /** The level nearest to it, or else the one to try first. */
  opponent: Level;
}

/** In the order in which they were noted, each once. A mark that cannot be read is passed over. */
function gamesOn(game: Rated, board: number): RatedGame[] {
  const found = new Map<string, Played & { id: string }>();
  for (const [id = "", start = "", ...rest] of marksUnder(`rated ${game.name} ${board}`)) {
    const rivals = rest.map((rival) => ({
      level: levels().indexOf(rival.slice(0, -1) as Level),
      score: SCORES[rival.slice(-1)] ?? -1,
    }));
    if (rivals.length && rivals.every(({ level, score }) => level >= 0 && score >= 0))
      found.set(id, { id, edge: EDGES[start] ?? 0, rivals });
  }
  const ratings = ratingsAfter(game.rating.scale(board), [...found.values()]);
  return [...found.values()].map((one, index) => ({ ...one, rating: ratings[index] ?? 0 }));
}

export function levelRating(game: Rated, board: number, level: Level): number {
  return game.rating.scale(board).ratings[levels().indexOf(level)] ?? 0;
}

/** The board of my latest rated game, or else the usual one. */
export function latestBoard({ name, rating }: Rated): number {
  const boards = marksUnder(`rated ${name}`).map(([board]) => Number(board));
  return boards.filter((board) => rating.boards.includes(board)).at(-1) ?? rating.usual;
}

/** With no game on this board: my match on the latest one, or the level above the best that I beat. */
function firstOpponent(game: Rated): Level | undefined {
  const board = latestBoard(game);
  const elsewhere = gamesOn(game, board).at(-1);
  if (elsewhere) return nearestLevel(game, board, elsewhere.rating);
  const best = beaten(game.name).at(-1);
  return best && (levels()[levels().indexOf(best) + 1] ?? best);
}

function nearestLevel(game: Rated, board: number, rating: number): Level | undefined {
  return minBy(levels(), (level) => Math.abs(levelRating(game, board, level) - rating));
}

export function strengthOn(game: Rated, board: number): Strength {
  const games = gamesOn(game, board);
  const now = games.at(-1)?.rating;
  const opponent = now ? nearestLevel(game, board, now) : firstOpponent(game);
  return { games, now, opponent: opponent ?? "beginner" };
}

/** The seat after the one that I had last time on this board. */
export function nextSeat(game: Rated, board: number, seats: number): number {
  const [last] = marksUnder(`seat ${game.name} ${board}`).at(-1) ?? [];
  return ((Number(last) || 0) % seats) + 1;
}
