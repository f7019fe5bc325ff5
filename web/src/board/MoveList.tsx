import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../classes";
import { words } from "../text";
import { IconButton } from "../ui/Button";
import * as prose from "../ui/prose.module.css";
import * as css from "./MoveList.module.css";
import type { Past } from "./past";

interface Props {
  /** Each move in a few letters, with the class of the colour that made it. */
  moves: { name: string; colour: string | undefined }[];
  past: Past;
  /** Whether it may take several rows of a tall screen. */
  roomy?: boolean;
  /** More buttons, at the end of its row. */
  children?: ComponentChildren;
}

export function MoveList({ moves, past, roomy, children }: Props) {
  const { play: t, review } = words();
  const { ply } = past;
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
        {moves.map(({ name, colour }, index) => (
          <li key={index}>
            <button
              type="button"
              class={colour}
              aria-current={index + 1 === ply}
              // One stop for the whole list, which the buttons beside it step through.
              tabIndex={index === Math.max(0, ply - 1) ? 0 : -1}
              onClick={() => past.show(index + 1)}
            >
              <small>{index + 1}</small> {name}
            </button>
          </li>
        ))}
        {!moves.length && <li class={classes(prose.aside, css.empty)}>{t.noMoves}</li>}
      </ol>
      <IconButton icon="back" repeats label={review.previous} onClick={past.back} />
      <IconButton
        icon="forward"
        // The step back into the game may put other controls under the finger.
        repeats={ply + 1 !== moves.length || undefined}
        label={review.next}
        onClick={past.forward}
      />
      <div class={css.views}>{children}</div>
    </section>
  );
}
