// Finished games against bots, as a room shows them to their one person.
import { Browser } from "./browser";

let count = 0;

/** `table` has each seat's level, or "me", and `ranks` each seat's place. */
export function finished(options: object, table: string[], ranks: number[], verdict = {}) {
  const players = table.map((one, index) => ({
    ...(one === "me" ? { kind: "person", mine: true } : { kind: "bot", level: one }),
    ...{ seat: index + 1, rank: ranks[index], main: true },
  }));
  const won = players.every(({ kind, rank }) => (kind === "person") === (rank === 1));
  const level = table.find((one) => one !== "me");
  const game_id = String(++count).padStart(12, "0").padEnd(32, "f");
  const ladder = { level, won, cells_left: null, void: null, ...verdict };
  return { game_id, options, players, seats: players, ladder, so_far: null };
}

/** A new tab's modules, with each game's own rules of rating. */
export async function opened(browser = new Browser()) {
  browser.newTab();
  const progress = {
    ...(await import("../src/backend/marks")),
    ...(await import("../src/progress/results")),
    ...(await import("../src/progress/rating")),
  };
  await (await import("../src/text/catalogue")).showLanguage("en");
  const hex = { name: "hex", ...(await import("../src/games/hex/rating")) };
  const prism = { name: "prism", ...(await import("../src/games/prism/rating")) };
  return { ...progress, hex, prism };
}

/** A game of Hex against one level, on 11×11 with the swap unless `options` says otherwise. */
export function duel(level: string, won: boolean, { seat = 1, ...options } = {}, verdict = {}) {
  const table = seat === 1 ? ["me", level] : [level, "me"];
  const ranks = table.map((one) => ((one === "me") === won ? 1 : 2));
  return finished({ size: 11, swap: true, ...options }, table, ranks, verdict);
}
