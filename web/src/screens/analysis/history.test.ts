import { h, render } from "preact";
import { expect, test } from "vitest";
import { Browser } from "../../../testing/browser";
import { GAME } from "../../../testing/guest";

async function opened() {
  const holder = new Browser().newTab().document.createElement("div");
  const [{ Document }, { useHistory }] = [await import("./Document"), await import("./history")];
  const tree = { game: { game: GAME, moves: [] }, nodes: [{ id: 0 }] };
  const doc = new Document({ send() {} }, { id: null, tree, version: 0, state: "untouched" });
  let kept: ReturnType<typeof useHistory>;
  function User() {
    kept = useHistory(doc);
    return null;
  }
  function history() {
    render(h(User, {}), holder);
    return kept;
  }
  const now = () => doc.tree.value;
  return {
    ...{ doc, history, now },
    add: (parent: number) => history().change(now().added({ parent, move: "a1" }), parent),
    type: (comment: string, run?: string) =>
      history().change(now().changed(now().root, { comment }), 0, run),
    ids: () => now().data.nodes.map(({ id }) => id),
  };
}

test("undo and redo bring back each tree, and the node that was showing", async () => {
  const { history, add, ids } = await opened();
  add(0);
  add(1);
  expect([history().undo(2), ids()]).toEqual([1, [0, 1]]);
  expect([history().undo(1), history().undo(0), ids()]).toEqual([0, undefined, [0]]);
  expect([history().redo(0), history().redo(1), ids()]).toEqual([1, 2, [0, 1, 2]]);
});

test("a change after an undo ends the redoing, and does not reuse the undone id", async () => {
  const { history, add, ids } = await opened();
  add(0);
  history().undo(1);
  add(0);
  expect([ids(), history().canRedo]).toEqual([[0, 2], false]);
});

test("the letters of one comment are one step", async () => {
  const { history, type, now } = await opened();
  for (const text of ["o", "on", "one"]) type(text, "first");
  for (const text of ["t", "two"]) type(text, "second");
  history().undo(0);
  expect(now().root.comment).toBe("one");
  history().undo(0);
  expect(history().canUndo).toBe(false);
});

test("the last 100 steps are kept", async () => {
  const { history, type, now } = await opened();
  for (let step = 1; step <= 105; step++) type(`${step}`);
  for (let step = 1; step <= 105; step++) history().undo(0);
  expect(now().root.comment).toBe("5");
});

test("another tab's change is shown, and cannot be undone from here", async () => {
  const { doc, history, add, now, ids } = await opened();
  add(0);
  const tree = now().added({ parent: 1, move: "b2" });
  const newValue = JSON.stringify({ tree, version: 0, changedAt: Date.now() + 1 });
  const key = `hexhall.analysis.${doc.id.value}`;
  dispatchEvent(Object.assign(new Event("storage"), { key, newValue }));
  expect([ids(), history().canUndo]).toEqual([[0, 1, 2], false]);
});
