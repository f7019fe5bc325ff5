import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAME } from "../../../testing/guest";
import type { TreeNode } from "../../backend/schema";
import { isWithinLimits, Tree } from "./tree";

const game = { game: GAME, options: { size: 5 }, handicap: [1, 0], moves: ["a1", "b2"] };
const edit = { setup: { 1: ["e5"] }, first: 2 };
const ids = (nodes: TreeNode[]) => nodes.map(({ id }) => id);

// 0 ─ 1 ┬ 2
//       └ 3 ┬ 4 (an edit) ─ 6
//           └ 5
const sample = new Tree({
  game,
  nodes: [
    { id: 0 },
    { id: 1, parent: 0, move: "a1" },
    { id: 2, parent: 1, move: "b2" },
    { id: 3, parent: 1, move: "c3" },
    { id: 4, parent: 3, edit },
    { id: 5, parent: 3, move: "d4" },
    { id: 6, parent: 4, move: "a2" },
  ],
});
const at = (id: number) => sample.find(id);

test("it finds the ways between its nodes", () => {
  expect(ids(sample.path(at(6)))).toEqual([0, 1, 3, 4, 6]);
  expect(ids(sample.branch(at(3)))).toEqual([3, 4, 5, 6]);
  expect([0, 3].map((id) => ids(sample.siblings(at(id))))).toEqual([[0], [2, 3]]);
  expect([0, 3, 5].map((id) => sample.end(at(id)).id)).toEqual([2, 6, 5]);
  expect(ids(sample.data.nodes.filter((node) => sample.isMainLine(node)))).toEqual([0, 1, 2]);
  expect([null, 7, Number.NaN].map(at)).toEqual([undefined, undefined, undefined]);
});

test("a line has the game's terms and the moves on the way, and not the record's moves", () => {
  expect(sample.line(at(5))).toEqual({ ...game, moves: ["a1", "c3", "d4"] });
  expect(sample.line(sample.root)).toEqual({ ...game, moves: [] });
});

test("an edit starts the line afresh, with no head start", () => {
  expect(sample.line(at(6))).toEqual({ game: GAME, options: game.options, ...edit, moves: ["a2"] });
});

test("the limits are 2,000 nodes and 10,000 edited stones", () => {
  const chain = (length: number, part = {}) => ({
    game,
    nodes: Array.from({ length }, (_, id) => (id ? { id, parent: id - 1, ...part } : { id })),
  });
  const stones = { edit: { setup: { 1: Array(60).fill("a1"), 2: Array(40).fill("b1") } } };
  const trees = [chain(2000), chain(2001), chain(101, stones), chain(102, stones)];
  expect(trees.map(isWithinLimits)).toEqual([true, false, true, false]);
  const longest = new Tree(trees[0]);
  expect(longest.path(longest.end(longest.root))).toHaveLength(2000);
});

describe("in any tree that changes have made", () => {
  const CHANGES = {
    add: (tree: Tree, { id }: TreeNode) => tree.added({ parent: id, move: `m${tree.nextId}` }),
    promote: (tree: Tree, node: TreeNode) => tree.promoted(node),
    comment: (tree: Tree, node: TreeNode) => tree.changed(node, { comment: "new" }),
    remove: (tree: Tree, node: TreeNode) => (node === tree.root ? tree.data : tree.without(node)),
  };
  const kinds = fc.constantFrom("add", "add", "add", ...Object.keys(CHANGES));
  const steps = fc.array(fc.tuple(kinds, fc.nat()), { maxLength: 40, size: "max" });

  /** Checks each change of one kind, or of all. */
  function always(kind: string, check: (before: Tree, node: TreeNode, after: Tree) => void) {
    fc.assert(
      fc.property(steps, (taken) => {
        let tree = sample;
        for (const [name, pick] of taken) {
          const node = tree.data.nodes[pick % tree.data.nodes.length];
          const after = new Tree(CHANGES[name](tree, Object.freeze(node)));
          Object.freeze(after.data.nodes);
          if (kind === name || kind === "any") check(tree, node, after);
          tree = after;
        }
      }),
      { numRuns: 50 },
    );
  }

  test("each node comes after its parent, as the server requires", () => {
    always("any", (_, __, { data }) => {
      const order = ids(data.nodes);
      const orphans = data.nodes.filter(({ parent }, n) => !order.slice(0, n).includes(parent));
      expect(ids(orphans)).toEqual([0]);
    });
  });

  test("no id is given twice, even after a deletion", () => {
    always("any", (before, _, after) => {
      expect(after.nextId).toBeGreaterThanOrEqual(before.nextId);
      expect(after.nextId).toBeGreaterThan(Math.max(...ids(after.data.nodes)));
    });
  });

  test("a new move is its parent's last child", () => {
    always("add", (before, node, after) => {
      expect(ids(after.children(node))).toEqual([...ids(before.children(node)), before.nextId]);
    });
  });

  test("a promoted node is on the main line, and the others keep their order", () => {
    always("promote", (before, node, after) => {
      expect(after.isMainLine(node)).toBe(true);
      const others = (tree: Tree) =>
        before.data.nodes.map((one) =>
          ids(tree.children(one).filter((child) => !before.path(node).includes(child))),
        );
      expect(others(after)).toEqual(others(before));
    });
  });

  test("a deletion takes just the nodes that are reached through it", () => {
    always("remove", (before, node, after) => {
      const stays = (one: TreeNode) => !node.id || !before.path(one).includes(node);
      expect(ids(after.data.nodes)).toEqual(ids(before.data.nodes.filter(stays)));
    });
  });

  test("a comment changes only its own node", () => {
    always("comment", (before, node, after) => {
      const changed = after.data.nodes.filter((one, n) => one !== before.data.nodes[n]);
      expect(changed).toEqual([{ ...node, comment: "new" }]);
    });
  });
});
