import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../../board/keys";
import { words } from "../../text";
import { Button, IconButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { KeyList } from "../../ui/KeyList";
import * as css from "./Toolbar.module.css";
import type { Walk } from "./walk";
import { analysisWords } from "./words";

export type Tab = "play" | "moves" | "engine" | "notes" | "edit";

const ICONS: Record<Tab, IconName> = {
  play: "shapes",
  moves: "tree",
  engine: "bots",
  notes: "thinking",
  edit: "pen",
};

const KEYS = [
  ["← →", "step"],
  [", .", "stepAlways"],
  ["↑ ↓", "sideways"],
  ["Home End", "ends"],
  ["Enter", "cell"],
  ["Space", "best"],
  ["U", "promote"],
  ["Delete", "remove"],
  ["Z, Shift+Z", "undo"],
  ["G", "engine"],
] as const;

interface Props {
  walk: Walk;
  tabs: Tab[];
  tab: Tab;
  onTab(tab: Tab): void;
}

export function Toolbar({ walk, tabs, tab, onTab }: Props) {
  const [t, { review }] = [analysisWords(), words()];
  return (
    <div class={css.toolbar} data-repeats>
      <IconButton icon="back" label={review.previous} onClick={walk.back} />
      <IconButton icon="forward" label={review.next} onClick={walk.forward} />
      {tabs.map((one) => (
        <button
          key={one}
          type="button"
          class={css.tab}
          aria-pressed={one === tab}
          onClick={() => onTab(one)}
        >
          <Icon name={ICONS[one]} />
          {t.tabs[one]}
        </button>
      ))}
    </div>
  );
}

/** Promotes or deletes the move that is showing. More than a bare last move is asked about first. */
export function useBranchActions({ tree, node, promote, remove, toStart, toEnd }: Walk) {
  const [t, { review }] = [analysisWords(), words()];
  const [isAsking, setAsking] = useState(false);
  const count = tree.branch(node).length;
  const isRoot = node === tree.root;
  const hasNotes = node.comment || Object.keys({ ...node.marks, ...node.labels }).length > 0;
  const ask = () => isRoot || (count > 1 || hasNotes || node.edit ? setAsking(true) : remove());
  useKeys({ KeyU: promote, Delete: ask, Backspace: ask });
  return {
    buttons: (
      <div class={css.branchActions}>
        <IconButton icon="first" label={review.first} onClick={toStart} />
        <IconButton icon="last" label={review.last} onClick={toEnd} />
        <Button disabled={tree.isMainLine(node)} onClick={promote}>
          {t.promote}
        </Button>
        <IconButton icon="bin" label={t.remove} disabled={isRoot} onClick={ask} />
      </div>
    ),
    question: isAsking && (
      <Confirm
        title={t.remove}
        action={review.deleteDo}
        onConfirm={remove}
        onClose={() => setAsking(false)}
      >
        {t.removeAsk(count)}
      </Confirm>
    ),
  };
}

/** It also holds the buttons for which the bar has no room. */
export function Help({ children }: { children: ComponentChildren }) {
  const t = analysisWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={t.help} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t.help} onClose={() => setOpen(false)}>
          <p>{t.helpText}</p>
          <div class={buttons.actions}>{children}</div>
          <KeyList keys={KEYS.map(([keys, meaning]) => [keys, t.keys[meaning]])} />
        </Dialog>
      )}
    </>
  );
}
