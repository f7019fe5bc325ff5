import { expect, test } from "vitest";
import { duel, finished, opened } from "../../testing/results";

async function withTwoChildren() {
  const page = {
    ...(await opened()),
    ...(await import("../backend/learners")),
    ...(await import("../backend/learnerChanges")),
    ...(await import("../backend/marksKept")),
  };
  page.renameLearner({ id: page.FIRST, name: "Mina" });
  const jun = page.addLearner("Jun");
  /** How many rated games each learner has. */
  const counts = () =>
    page.learners.value.map(({ id }) => page.asLearner(id, () => page.marksUnder("rated").length));
  return { ...page, mina: page.FIRST, jun, counts };
}

type View = ReturnType<typeof duel>;

/** The same game while it runs. */
function running(view: View, moves: string[] = [], online = false) {
  const so_far = online ? null : { game_id: view.game_id, resigned: null };
  return { ...view, phase: "playing", moves, so_far, game_id: null, ladder: null, players: [] };
}

function named(view: View, name: string): View {
  const players = view.players.map((one) => (one.mine ? { ...one, name } : one));
  return { ...view, players, seats: players };
}

test.for([false, true])(
  "a game is for whoever was chosen as it began (online: %s)",
  async (online) => {
    const { hex, noteResult, chooseLearner, mina, jun, counts } = await withTwoChildren();
    for (const [player, other, wanted] of [
      [jun, mina, [0, 1]],
      [mina, jun, [1, 1]],
    ] as const) {
      const game = { ...duel("easy", true), online, code: "12345678" };
      chooseLearner(player);
      noteResult(hex, running(game, [], online));
      chooseLearner(other);
      for (const view of [running(game, ["a1", "b2"], online), game, game]) noteResult(hex, view);
      expect(counts()).toEqual(wanted);
    }
  },
);

test("the seat's name goes before the choice, and a new name moves no game", async () => {
  const { hex, noteResult, renameLearner, mina, jun, counts } = await withTwoChildren();
  const game = named(duel("easy", true), "jun");
  for (const view of [running(game), game]) noteResult(hex, view);
  renameLearner({ id: jun, name: "Joon" });
  renameLearner({ id: mina, name: "Jun" });
  noteResult(hex, game);
  expect(counts()).toEqual([0, 1]);
});

test("a game from before there were two is the first learner's", async () => {
  const { hex, noteResult, chooseLearner, jun, counts } = await withTwoChildren();
  const game = duel("easy", true);
  chooseLearner(jun);
  for (const view of [running(game, ["a1", "b2"]), game]) noteResult(hex, view);
  expect(counts()).toEqual([1, 0]);
});

test("a removed learner's game counts for nobody", async () => {
  const { hex, noteResult, chooseLearner, removeLearner, jun, marks } = await withTwoChildren();
  const game = duel("easy", true);
  chooseLearner(jun);
  noteResult(hex, running(game));
  removeLearner(jun);
  noteResult(hex, game);
  expect(marks.value).toEqual([]);
});

test("one learner alone leaves no note of a game that has only begun", async () => {
  const { hex, noteResult } = await opened();
  noteResult(hex, running(duel("easy", true)));
  expect((await import("../backend/marksKept")).allMarks.value).toEqual([]);
});

test("the longest result fits in a later learner's mark, and old notes go", async () => {
  const { prism, noteResult, chooseLearner, jun, allMarks, isMark } = await withTwoChildren();
  chooseLearner(jun);
  const table = ["me", ...Array(5).fill("beginner")];
  for (let count = 0; count < 105; count++) {
    const game = finished({ players: 6 }, table, [1, 2, 3, 4, 5, 6]);
    for (const view of [running(game), game]) noteResult(prism, view);
  }
  expect(allMarks.value.every(isMark)).toBe(true);
  expect(allMarks.value.filter((mark) => mark.startsWith("played "))).toHaveLength(100);
});
