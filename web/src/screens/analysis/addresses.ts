import type { Line } from "../../backend";
import type { RoomView } from "../../backend/schema";

/** Opens the analysis board at the end of a line. */
export function boardAddress(line: Line): string {
  const query = new URLSearchParams({ line: JSON.stringify(line), node: `${line.moves.length}` });
  return `/a/new?${query}`;
}

/** Opens it on a finished game, after `ply` moves and then perhaps one more. */
export function gameAddress(id: string, ply: number, move?: string): string {
  return `/a/game/${id}?node=${ply}${move ? `&play=${move}` : ""}`;
}

/** A game in progress, if one person plays it against bots and no clock would run out of sight. */
export function lineAgainstBots(view: RoomView): Line | null {
  const { board, options, so_far, seats, moves, clock, paused } = view;
  const people = seats.filter(({ kind }) => kind === "person");
  if (!so_far || people.length > 1 || (clock && !paused)) return null;
  const handicap = seats.map((seat) => seat.handicap);
  return { game: board.game, options, setup: so_far.setup, first: so_far.first, handicap, moves };
}
