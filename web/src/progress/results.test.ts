import { expect, test } from "vitest";
import { duel, finished, opened } from "../../testing/results";

test("a game is noted once, with its sides, and only a win beats its level", async () => {
  const { hex, noteResult, marks, beaten, idOf } = await opened();
  const [loss, win] = [duel("hard", false, { swap: false, seat: 2 }), duel("easy", true)];
  for (const view of [loss, loss, win, loss, win]) noteResult(hex, view);
  expect(marks.value).toEqual([
    `rated hex 11 ${idOf(loss)} second hard-`,
    "seat hex 11 1",
    `rated hex 11 ${idOf(win)} even easy+`,
    "beat hex easy",
  ]);
  expect([beaten("hex"), beaten("prism")]).toEqual([["easy"], []]);
});

test("a game with help leaves only my seat, and one with no verdict nothing", async () => {
  const { hex, noteResult, marks } = await opened();
  noteResult(hex, { ...duel("easy", true), ladder: null });
  expect(marks.value).toEqual([]);
  const helped = duel("easy", true, {}, { void: "hint", cells_left: 0 });
  for (const view of [helped, helped]) noteResult(hex, view);
  expect(marks.value).toEqual(["seat hex 11 1"]);
});

test("my place counts against each rival, and the longest mark fits the server's limit", async () => {
  const { prism, noteResult, marksUnder, marks } = await opened();
  const table = ["beginner", "beginner", "me", "beginner", "beginner", "beginner"];
  noteResult(prism, finished({ players: 6 }, table, [1, 2, 2, 4, 5, 6]));
  const [[, , ...rivals]] = marksUnder("rated prism 6");
  expect(rivals.map((rival) => rival.slice(-1)).join("")).toBe("-=+++");
  expect(Math.max(...marks.value.map((mark) => mark.length))).toBeLessThanOrEqual(100);
});

test("a resignation is last place at once, and whatever the stand-in makes of it", async () => {
  const { prism, noteResult, marksUnder } = await opened();
  const [watched, left] = [1, 2].map(() => {
    const view = finished({ players: 3 }, ["easy", "me", "hard"], [2, 1, 3], { won: false });
    view.players[1].resigned = true;
    return view;
  });
  const so_far = { game_id: left.game_id, resigned: left.ladder };
  noteResult(prism, { ...left, game_id: null, ladder: null, players: [], so_far });
  expect(marksUnder("rated prism 3")).toHaveLength(1);
  for (const view of [left, watched]) noteResult(prism, view);
  const rivals = marksUnder("rated prism 3").map((words) => words.slice(2).join(" "));
  expect(rivals).toEqual(["easy- hard-", "easy- hard-"]);
});

test("the fewest cells left are one mark for each number of players", async () => {
  const { prism, noteResult, fewestCells, changeProgress, marksUnder } = await opened();
  const leave = (cells_left: number, table = ["me", "easy"]) =>
    noteResult(prism, finished({ players: table.length }, table, [2, 1, 3, 4], { cells_left }));
  changeProgress({ add: ["fewest prism 2 12", "fewest prism 2 9"] });
  expect(fewestCells("prism", 2)).toBe(9);
  for (const cells of [10, 0, 3]) leave(cells);
  leave(20, ["me", "easy", "easy", "easy"]);
  expect([2, 3, 4].map((players) => fewestCells("prism", players))).toEqual([0, undefined, 20]);
  expect(marksUnder("fewest")).toHaveLength(2);
});

test("the last 50 games that were analysed during play are void", async () => {
  const { noteAnalysed, whyVoid } = await opened();
  const games = Array.from({ length: 51 }, (_, number) => `game${number}`);
  for (const game_id of [...games, "game50"]) noteAnalysed({ so_far: { game_id } });
  noteAnalysed({ so_far: null, game_id: "over" });
  const counted = [...games, "over"].filter((game_id) => !whyVoid({ game_id }));
  expect(counted).toEqual(["game0", "over"]);
  expect(whyVoid({ game_id: "game50", ladder: { void: "hint" } })).toBe("hint");
});
