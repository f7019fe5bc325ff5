import { expect, test } from "vitest";
import { Browser } from "../../testing/browser";

const WIN = { level: "easy", won: true, cells_left: null, void: null };

async function opened() {
  new Browser().newTab();
  const ladder = await import("./ladder");
  await (await import("../text/catalogue")).showLanguage("en");
  const note = (result: object, players = 2) =>
    ladder.noteResult("one", players, { ...WIN, ...result });
  return { ...ladder, note, ...(await import("../backend/marks")) };
}

test("the next opponent is above my best win, and at the top one that I passed over", async () => {
  const { levels, note, nextOpponent, beaten } = await opened();
  const all = levels();
  expect(nextOpponent("one")).toBe(all[0]);
  for (const level of [all[2], all[0]]) note({ level });
  expect([beaten("one"), nextOpponent("one")]).toEqual([[all[0], all[2]], all[3]]);
  note({ level: all.at(-1) });
  expect(nextOpponent("one")).toBe(all[1]);
  for (const level of all) note({ level });
  expect([nextOpponent("one"), nextOpponent("other")]).toEqual([undefined, all[0]]);
});

test("a loss beats nobody, and a game with help counts for nothing", async () => {
  const { note, marks } = await opened();
  note({ won: false });
  note({ void: "hint", cells_left: 0 });
  expect(marks.value).toEqual([]);
});

test("the fewest cells left are one mark for each number of players", async () => {
  const { note, fewestCells, changeProgress, marks } = await opened();
  changeProgress({ add: ["fewest one 2 12", "fewest one 2 9"] });
  expect(fewestCells("one", 2)).toBe(9);
  for (const cells_left of [10, 0, 3]) note({ won: false, cells_left });
  note({ won: false, cells_left: 20 }, 4);
  expect([2, 3, 4].map((players) => fewestCells("one", players))).toEqual([0, undefined, 20]);
  expect(marks.value).toHaveLength(2);
});

test("the last 50 games that were analysed during play are void", async () => {
  const { noteAnalysed, judged } = await opened();
  const games = Array.from({ length: 51 }, (_, number) => `game${number}`);
  for (const game_id of [...games, "game50"]) noteAnalysed({ so_far: { game_id } });
  noteAnalysed({ so_far: null, game_id: "over" });
  const counted = [...games, "over"].filter((game_id) => !judged(WIN, { game_id }).void);
  expect(counted).toEqual(["game0", "over"]);
  expect(judged({ ...WIN, void: "hint" }, { game_id: "game50" }).void).toBe("hint");
});
