import type { Options } from "../backend";
import { asLearner, changeProgress, marksUnder } from "../backend/marks";
import type { BotGameView, Level, RoomView } from "../backend/schema";
import { words } from "../text";
import { idOf, noteAnalysed, noteBegun, playerOf, wasAnalysed } from "./games";

// What games against bots leave in the marks: `rated GAME BOARD ID START RIVAL...`,
// `seat GAME BOARD SEAT`, `beat GAME LEVEL` and `fewest GAME PLAYERS CELLS`.

export { idOf, noteAnalysed };

/** How many `rated` marks are kept for each board. Earlier games have all but faded from a rating. */
export const MOST_RATED = 100;

/** By level, weakest first, in Elo. */
export interface Scale {
  ratings: number[];
  /** What moving first is worth against that level, where it `favoursFirst`. */
  firstMove?: number[];
}

/** How a game is rated. A board is a number: the value of one of a room's options. */
export interface RatingRules {
  option: string;
  boards: number[];
  usual: number;
  /** The options of a suggested game. */
  optionsFor(board: number): Options;
  favoursFirst(options: Options): boolean;
  scale(board: number): Scale;
}

/** The part of a `GameUi` that a rating needs. */
export interface Rated {
  name: string;
  rating: RatingRules;
}

/** Weakest first. */
export const levels = () => Object.keys(words().levels) as Level[];

export function beaten(game: string): Level[] {
  const named = marksUnder(`beat ${game}`).flat();
  return levels().filter((level) => named.includes(level));
}

export function fewestCells(game: string, players: number): number | undefined {
  const counts = marksUnder(`fewest ${game} ${players}`)
    .flat()
    .map(Number)
    .filter(Number.isInteger);
  return counts.length ? Math.min(...counts) : undefined;
}

export const boardOf = (game: Rated, view: RoomView) => Number(view.options[game.rating.option]);

/** The room's verdict on my game against bots. A resignation gives it before they have finished. */
export const verdictOf = (view: RoomView) => view.ladder ?? view.so_far?.resigned;

/** Why a game does not count: the room's reason, or the help that only the page knows of. */
export function whyVoid(view: RoomView): BotGameView["void"] | "analysis" {
  return verdictOf(view)?.void ?? (wasAnalysed(view) ? "analysis" : null);
}

/** My seat, and each rival's level with whether I came ahead of it (+), level (=) or behind (-). */
export function placing(view: RoomView): { seat: number; rivals: string[] } {
  // A game that goes on after my resignation has no `players` yet.
  const players = view.players.length
    ? view.players
    : view.seats.map((seat, index) => ({ ...seat, seat: index + 1, main: true, rank: null }));
  const me = players.find(({ mine, kind }) => mine && kind === "person");
  const sign = (rank: number | null) =>
    !me?.rank || !rank || me.resigned || me.rank > rank ? "-" : me.rank < rank ? "+" : "=";
  const rivals = players.filter(({ main, seat }) => main && seat !== me?.seat);
  return { seat: me?.seat ?? 1, rivals: rivals.map(({ level, rank }) => level + sign(rank)) };
}

/** Notes a game that I play alone against bots: whose it is, and its result once that is settled. */
export function noteResult(game: Rated, view: RoomView): void {
  if (verdictOf(view)) asLearner(playerOf(view), () => noteVerdict(game, view));
  else noteBegun(view);
}

function noteVerdict(game: Rated, view: RoomView): void {
  const [result, id, board] = [verdictOf(view), idOf(view), `${game.name} ${boardOf(game, view)}`];
  const earlier = marksUnder(`rated ${board}`);
  if (!result || !id || earlier.some(([other]) => other === id)) return;
  const add: string[] = [];
  const remove: string[] = [];
  /** Adds a mark, in place of all but the latest `kept` of its kind. */
  function note(kind: string, rest: string | number, kept = 0) {
    const old = marksUnder(kind).reverse().slice(kept);
    remove.push(
      ...old.map((own) => [kind, ...own].join(" ")).filter((mark) => mark !== `${kind} ${rest}`),
    );
    add.push(`${kind} ${rest}`);
  }
  const { seat, rivals } = placing(view);
  note(`seat ${board}`, seat);
  if (!whyVoid(view)) {
    const start = game.rating.favoursFirst(view.options) ? (seat > 1 ? "second" : "first") : "even";
    note(`rated ${board}`, [id, start, ...rivals].join(" "), MOST_RATED - 1);
    if (result.won) add.push(`beat ${game.name} ${result.level}`);
    const [cells, players] = [result.cells_left, view.seats.length];
    if (cells !== null && cells < (fewestCells(game.name, players) ?? Infinity))
      note(`fewest ${game.name} ${players}`, cells);
  }
  changeProgress({ add, remove });
}
