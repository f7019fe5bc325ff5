import type { Board, Options } from "../backend";
import type { GameName, GameUi } from "./game";
import { hex } from "./hex";
import { prism } from "./prism";

/** Every game, in the order in which the page lists them. */
const GAMES: Record<GameName, GameUi> = {
  prism,
  hex,
} satisfies { [Name in GameName]: GameUi<Extract<Board, { game: Name }>> };

export const allGames = Object.values(GAMES);

function isGameName(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}

/**
 * A name from an address or a backend may be one that this page does not know. A game takes only
 * its own boards, so to show a board, look up its `game`.
 */
export function findGame(name: string): GameUi | undefined {
  return isGameName(name) ? GAMES[name] : undefined;
}

/** What a game with these options is called. */
export function titleOf(game: GameUi, options: Options): string {
  return game.setup.title?.(options) ?? game.words().name;
}
