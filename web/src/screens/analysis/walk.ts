import { useEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../backend";
import type { AnalysisTree, EditedPosition, TreeNode } from "../../backend/schema";
import { current, keepInAddress, readdress } from "../../router";
import { attempt, toast } from "../../ui/toast";
import { useBoard } from "./boards";
import type { Document } from "./Document";
import { useHistory } from "./history";
import { isWithinLimits } from "./tree";
import { analysisWords } from "./words";

export type Walk = Omit<ReturnType<typeof useWalk>, "board"> & { board: Board };

/** The node that is showing, and all that can be done from it. The address follows it. */
export function useWalk(doc: Document) {
  const [tree, id] = [doc.tree.value, doc.id.value];
  const [chosen, choose] = useState(() =>
    Number(new URLSearchParams(current().search).get("node")),
  );
  const node = tree.find(chosen) ?? tree.root;
  const [parent, next] = [tree.find(node.parent), tree.children(node)[0]];
  const line = tree.line(node);
  const nearby = [parent, next].flatMap((one) => (one ? [tree.line(one)] : []));
  const { board, isCurrent, boardOf } = useBoard(line, nearby);
  /** For what happens before the next render: a second key, or an answer. */
  const here = useRef(node.id);
  here.current = node.id;
  const history = useHistory(doc);
  const moving = useRef(Promise.resolve());

  useEffect(() => void (id && readdress(`/a/${id}?node=${node.id}`)), [id]);
  useEffect(() => keepInAddress({ node: `${node.id}`, play: null }), [node.id]);

  function show(wanted: TreeNode | undefined) {
    if (!wanted) return;
    here.current = wanted.id;
    choose(wanted.id);
  }

  const latest = () => doc.tree.peek();
  const now = () => latest().find(here.current) ?? latest().root;

  /** A tree past a record's limits could be neither saved nor exported, so it is not made. */
  function change(make: (at: TreeNode) => AnalysisTree, run?: string) {
    const next = make(now());
    if (isWithinLimits(next) || !isWithinLimits(latest().data)) history.change(next, now().id, run);
    else toast(analysisWords().full);
  }

  function add(child: Omit<TreeNode, "id">): TreeNode | undefined {
    const { nextId } = latest();
    change(() => latest().added(child));
    return latest().find(nextId);
  }

  /** The rules are asked first. A move that the tree has already is only followed. */
  async function playOne(move: string) {
    const from = now();
    const childWith = () =>
      latest()
        .children(from)
        .find((child) => child.move === move);
    const before = latest().line(from);
    const [{ colour }] = await Promise.all([
      boardOf(before),
      boardOf({ ...before, moves: [...before.moves, move] }),
    ]);
    if (!latest().find(from.id)) return;
    const child = childWith() ?? add({ parent: from.id, move, colour });
    if (here.current === from.id) show(child);
  }

  /** Moves that are made faster than the rules answer wait their turn. */
  function play(...moves: string[]): Promise<void> {
    async function playAll() {
      for (const move of moves) await playOne(move);
    }
    moving.current = moving.current.then(async () => void (await attempt(playAll())));
    return moving.current;
  }

  /** An edit that nothing follows is changed in place, so that a position is one node. */
  function edit(position: EditedPosition) {
    const at = now();
    if (at.edit && !latest().children(at).length)
      change(() => latest().changed(at, { edit: position }));
    else show(add({ parent: at.id, edit: position }));
  }

  function sideways(step: number) {
    const siblings = latest().siblings(now());
    show(siblings[siblings.indexOf(now()) + step]);
  }

  function annotate(note: Partial<TreeNode>) {
    const run = "comment" in note ? `comment ${now().id}` : undefined;
    change((at) => latest().changed(at, note), run);
  }

  function travel(way: "undo" | "redo") {
    const wanted = history[way](now().id);
    show(latest().find(wanted));
  }

  return {
    ...{ tree, node, line, board, isCurrent, show, play, edit, sideways },
    back: () => show(latest().find(now().parent)),
    forward: () => show(latest().children(now())[0]),
    toStart: () => show(latest().root),
    toEnd: () => show(latest().end(now())),
    ...{ annotate, canUndo: history.canUndo, canRedo: history.canRedo },
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    promote: () => latest().isMainLine(now()) || change((at) => latest().promoted(at)),
    remove() {
      const at = now();
      if (at === latest().root) return;
      change(() => latest().without(at));
      show(latest().find(at.parent));
    },
  };
}
