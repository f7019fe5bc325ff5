import { useEffect, useMemo, useRef } from "preact/hooks";
import type { TreeNode } from "../../backend/schema";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import * as css from "./MoveTree.module.css";
import type { Tree } from "./tree";
import type { Walk } from "./walk";
import { analysisWords } from "./words";

/** Deeper variations are set in no further, so that a phone still has room for them. */
const DEEPEST_INDENT = 4;

interface Row {
  depth: number;
  /** Whether a variation begins with it. */
  opens: boolean;
  steps: [node: TreeNode, ply: number][];
}

/** As a book prints a game: a line breaks off after a move that has variations, and goes on below. */
function rowsOf(tree: Tree): Row[] {
  const rows: Row[] = [];
  function follow(first: TreeNode, plyBefore: number, depth: number) {
    let [row, ply] = [undefined as Row | undefined, plyBefore];
    for (let node: TreeNode | undefined = first; node; [node] = tree.children(node)) {
      const before = ply;
      ply = node.move ? ply + 1 : 0;
      row ??= { depth, opens: depth > 0 && node === first, steps: [] };
      if (!row.steps.length) rows.push(row);
      row.steps.push([node, ply]);
      const others = node === first ? [] : tree.siblings(node).slice(1);
      for (const other of others) follow(other, before, depth + 1);
      if (others.length) row = undefined;
    }
  }
  follow(tree.root, 0, 0);
  return rows;
}

/** Names a node for a screen reader, and for the status line. */
export function describeNode(game: GameUi, { move, colour, edit }: TreeNode, ply: number): string {
  const t = analysisWords();
  if (!move) return edit ? t.edited : t.start;
  return t.moveBy(ply, game.words().colours[(colour ?? 1) - 1] ?? "", game.analysis.nameOf(move));
}

export function MoveTree({ game, walk }: { game: GameUi; walk: Walk }) {
  const t = analysisWords();
  const { tree, node: shown } = walk;
  const rows = useMemo(() => rowsOf(tree), [tree]);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    current?.scrollIntoView({ block: "nearest" });
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [shown.id]);

  function step([node, ply]: Row["steps"][number], opens: boolean) {
    const text = node.move ? game.analysis.nameOf(node.move) : describeNode(game, node, ply);
    const colour = game.words().colours[(node.colour ?? 1) - 1];
    const name = node.move ? `${ply} ${text}, ${colour}` : text;
    return [
      <button
        key={node.id}
        type="button"
        class={game.skin.colour(node.colour ?? 1)}
        aria-label={opens ? t.variation(name) : name}
        aria-current={node === shown}
        // One stop for the whole tree, which the arrow keys walk.
        tabIndex={node === shown ? 0 : -1}
        onClick={() => walk.show(node)}
      >
        {node.move && <small>{ply}</small>} {text}
      </button>,
      node.comment && (
        <bdi key={`${node.id} comment`} class={css.comment}>
          {node.comment}
        </bdi>
      ),
    ];
  }

  return (
    <ul class={css.tree} ref={list} aria-label={t.tabs.moves} data-repeats>
      {rows.map(({ depth, opens, steps }) => (
        <li
          key={steps[0]?.[0].id}
          class={classes(depth > 0 && css.branch, opens && css.opens)}
          style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
        >
          {steps.flatMap((one, index) => step(one, opens && !index))}
        </li>
      ))}
    </ul>
  );
}
