import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../text";
import { IconButton } from "../../ui/Button";
import { isCell, isSwap } from "./moves";
import { hexWords } from "./text";

interface Props {
  moves: readonly string[];
  /** The colour that made each move. */
  colours: number[];
  /** How many of the moves the board shows. */
  ply: number;
  onPly(ply: number): void;
  /** More buttons, at the end of its row. */
  children: ComponentChildren;
}

export function MoveList({ moves, colours, ply, onPly, children }: Props) {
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
    <section class="moves" aria-label={t.moves}>
      <ol ref={list}>
        {moves.map((move, index) => (
          <li key={index}>
            <button
              type="button"
              class={`side-${colours[index]}`}
              aria-current={index + 1 === ply}
              // One stop for the whole list, which the buttons beside it step through.
              tabIndex={index === Math.max(0, ply - 1) ? 0 : -1}
              onClick={() => onPly(index + 1)}
            >
              <small>{index + 1}</small> {isCell(move) ? move : isSwap(move) ? t.swapShort : "–"}
            </button>
          </li>
        ))}
        {!moves.length && <li class="aside">{t.noMoves}</li>}
      </ol>
      <IconButton icon="back" repeats label={review.previous} onClick={() => onPly(ply - 1)} />
      <IconButton icon="forward" repeats label={review.next} onClick={() => onPly(ply + 1)} />
      <div class="views">{children}</div>
    </section>
  );
}
