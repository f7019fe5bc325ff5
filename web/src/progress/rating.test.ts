import fc from "fast-check";
import { expect, test } from "vitest";
import { Browser } from "../../testing/browser";
import { duel, finished, opened } from "../../testing/results";
import { range } from "../lists";
import { chance, ratingsAfter } from "./estimate";

/** Seeded, and even between 0 and 1. */
function dice(seed: number) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/** Ranks in which each pair is ordered as Elo's formula says: Gumbel noise on each strength. */
function ranksOf(strengths: number[], roll: () => number): number[] {
  const forms = strengths.map((one) => (one * Math.LN10) / 400 - Math.log(-Math.log(roll())));
  return forms.map((form) => 1 + forms.filter((other) => other > form).length);
}

const BOARDS = [
  ["hex", 7, 2],
  ["hex", 11, 2],
  ["prism", 2, 2],
  ["prism", 4, 4],
  ["prism", 6, 6],
] as const;

async function onBoard(name: "hex" | "prism", board: number, seats: number) {
  const page = await opened();
  const [game, all] = [page[name], page.levels()];
  const { ratings, firstMove } = game.rating.scale(board);
  const options = game.rating.optionsFor(board);
  /** Plays a level from the suggested seat. `ranked` gets each seat's strength, with mine as given. */
  function play(level: string, mine: number, ranked: (strengths: number[]) => number[]) {
    const [seat, at] = [page.nextSeat(game, board, seats), all.indexOf(level)];
    const table = range(seats).map((index) => (index + 1 === seat ? "me" : level));
    const strengths = table.map((one) => (one === "me" ? mine : ratings[at]));
    if (game.rating.favoursFirst(options)) strengths[0] += firstMove[at];
    page.noteResult(game, finished(options, table, ranked(strengths)));
  }
  const forget = () => page.changeProgress({ remove: page.marks.value });
  return { ...page, all, ratings, play, forget, strength: () => page.strengthOn(game, board) };
}

const byStrength = (strengths: number[]) =>
  strengths.map((own) => 1 + strengths.filter((other) => other > own).length);

test.each(BOARDS)("on %s %i, a first loss costs a level or two", async (...board) => {
  const { all, play, forget, strength } = await onBoard(...board);
  for (const [level, lowest] of [
    ["normal", "casual"],
    ["expert", "skilled"],
  ]) {
    forget();
    play(level, 0, byStrength);
    expect(all.slice(all.indexOf(lowest), all.indexOf(level))).toContain(strength().opponent);
  }
});

test.each(BOARDS)("on %s %i, a few games find most people's match", async (...board) => {
  const { all, ratings, play, forget, strength } = await onBoard(...board);
  const roll = dice(12345);
  /** The share of people whose suggested game, after so many, they would win 25% to 75% of. */
  function matched(first: (own: number) => string, games: number): number {
    const people = range(80).filter((person) => {
      const own = person % all.length;
      forget();
      for (const game of range(games))
        play(game ? strength().opponent : first(own), ratings[own], (table) =>
          ranksOf(table, roll),
        );
      const lead = ratings[own] - ratings[all.indexOf(strength().opponent)];
      return Math.abs(chance(lead) - 0.5) <= 0.25;
    });
    return people.length / 80;
  }
  expect(matched((own) => all[own], 5)).toBeGreaterThanOrEqual(0.7);
  expect(matched(() => "normal", 8)).toBeGreaterThanOrEqual(0.7);
});

test.each(BOARDS)(
  "on %s %i, a win leaves the weakest level, and eight reach the strongest",
  async (...board) => {
    const { play, strength } = await onBoard(...board);
    play("beginner", 9000, byStrength);
    expect(strength().opponent).not.toBe("beginner");
    for (const _ of range(7)) play(strength().opponent, 9000, byStrength);
    expect(strength().opponent).toBe("master");
  },
);

test("a win never lowers a rating, and a loss never raises it", async () => {
  const { hex } = await opened();
  const game = fc.record({
    edge: fc.integer({ min: -1, max: 1 }),
    rivals: fc.tuple(fc.record({ level: fc.nat(7), score: fc.nat(1) })),
  });
  fc.assert(
    fc.property(fc.array(game, { maxLength: 100, size: "max" }), (games) => {
      const ratings = ratingsAfter(hex.rating.scale(7), games);
      for (const [at, { rivals }] of games.slice(1).entries())
        expect((ratings[at + 1] - ratings[at]) * (rivals[0].score - 0.5)).not.toBeLessThan(0);
    }),
    { numRuns: 30 },
  );
});

test("without the swap, a win counts for less as the first player, and more as the second", async () => {
  const after = async (options: object) => {
    const { hex, noteResult, strengthOn } = await opened();
    noteResult(hex, duel("hard", true, options));
    return strengthOn(hex, 11).now;
  };
  const fair = await after({ seat: 1 });
  expect(await after({ seat: 2 })).toBe(fair);
  expect(await after({ swap: false, seat: 1 })).toBeLessThan(fair - 50);
  expect(await after({ swap: false, seat: 2 })).toBeGreaterThan(fair + 50);
});

test("sides go round on each board, also after a game that did not count", async () => {
  const { hex, prism, noteResult, nextSeat } = await opened();
  const seats = () => [nextSeat(hex, 11, 2), nextSeat(hex, 7, 2), nextSeat(prism, 3, 3)];
  expect(seats()).toEqual([1, 1, 1]);
  noteResult(hex, duel("easy", true));
  noteResult(prism, finished({ players: 3 }, ["easy", "me", "easy"], [1, 2, 3]));
  expect(seats()).toEqual([2, 1, 3]);
  noteResult(hex, duel("easy", true, { seat: 2 }, { void: "undo" }));
  expect(seats()).toEqual([1, 1, 3]);
});

test("a new board begins from my match on the latest one, or else above my best win", async () => {
  const { hex, prism, noteResult, strengthOn, changeProgress, latestBoard } = await opened();
  expect(strengthOn(hex, 7)).toEqual({ games: [], opponent: "beginner" });
  changeProgress({ add: ["beat hex casual", "beat hex beginner", "beat prism master"] });
  expect([strengthOn(hex, 7).opponent, strengthOn(prism, 4).opponent]).toEqual([
    "normal",
    "master",
  ]);
  noteResult(hex, duel("expert", false));
  expect([latestBoard(hex), latestBoard(prism)]).toEqual([11, 4]);
  expect(strengthOn(hex, 13)).toEqual({ games: [], opponent: "hard" });
});

test("a game that two devices noted counts once, and an unreadable mark not at all", async () => {
  const { hex, strengthOn, changeProgress } = await opened();
  const marks = ["a even easy+", "a first easy+", "b even wizard+", "c even easy?", "d"];
  changeProgress({ add: marks.map((mark) => `rated hex 7 ${mark}`) });
  expect(strengthOn(hex, 7).games.map(({ id }) => id)).toEqual(["a"]);
});

test("two tabs keep each other's games", async () => {
  const browser = new Browser();
  const [one, other] = [await opened(browser), await opened(browser)];
  const both = duel("easy", true);
  for (const tab of [one, other])
    for (const view of [duel("easy", false), both]) tab.noteResult(tab.hex, view);
  expect(other.strengthOn(other.hex, 11).games).toHaveLength(3);
});

test("after 2,000 games the marks are few, and give the rating that all the games would", async () => {
  const { ratings, play, strength, marks, changeProgress, all } = await onBoard("hex", 11, 2);
  changeProgress({ add: ["/puzzle/7"] });
  const roll = dice(99);
  const played = range(2000).map((game) => {
    const level = Math.floor(game / 400) + (game % 2);
    let score = 0;
    play(all[level], 600 + game * 0.6, (table) => {
      const ranks = ranksOf(table, roll);
      score = 2 - ranks[game % 2];
      return ranks;
    });
    return { edge: 0, rivals: [{ level, score }] };
  });
  expect(marks.value).toContain("/puzzle/7");
  expect(marks.value.length).toBeLessThan(110);
  expect(Math.abs(strength().now - ratingsAfter({ ratings }, played).at(-1))).toBeLessThan(5);
  const lately = strength().games.slice(-60);
  const mean = lately.reduce((sum, { rating }) => sum + rating, 0) / lately.length;
  expect(Math.abs(mean - 1780)).toBeLessThan(100);
});
