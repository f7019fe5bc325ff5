import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../classes";
import { words } from "../../text";
import { IconButton } from "../../ui/Button";
import * as prose from "../../ui/prose.module.css";
import * as css from "./MoveList.module.css";
import { shortName } from "./moves";
import { skin } from "./skin";
import { hexWords } from "./text";

interface Props {
  moves: readonly string[];
  /** The colour that made each move. */
  colours: number[];
  /** How many of the moves the board shows. */
  ply: number;
  onPly(ply: number): void;
  /** Whether it may take several rows of a tall screen. */
  roomy: boolean;
  /** More buttons, at the end of its row. */
  children: ComponentChildren;
}

export function MoveList({ moves, colours, ply, onPly, roomy, children }: Props) {
  const [t, { review }] = [hexWords(), words()];
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.children[Math.max(0, ply - 1)];
    // An observer reports once at first, and again whenever the list changes shape.
    const watch = new ResizeObserver(() =>
      current?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
    if (list.current) watch.observe(list.current);
    return () => watch.disconnect();
  }, [ply, moves.length]);
  return (
    <section class={classes(css.moves, roomy && css.roomy)} aria-label={t.moves}>
      <ol ref={list}>
        {moves.map((move, index) => (
          <li key={index}>
            <button
              type="button"
              class={skin.colour(colours[index] ?? 1)}
              aria-current={index + 1 === ply}
              // One stop for the whole list, which the buttons beside it step through.
              tabIndex={index === Math.max(0, ply - 1) ? 0 : -1}
              onClick={() => onPly(index + 1)}
            >
              <small>{index + 1}</small> {shortName(move)}
            </button>
          </li>
        ))}
        {!moves.length && <li class={classes(prose.aside, css.empty)}>{t.noMoves}</li>}
      </ol>
      <IconButton icon="back" repeats label={review.previous} onClick={() => onPly(ply - 1)} />
      <IconButton icon="forward" repeats label={review.next} onClick={() => onPly(ply + 1)} />
      <div class={css.views}>{children}</div>
    </section>
  );
}
