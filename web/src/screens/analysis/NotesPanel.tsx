import { useLayoutEffect, useRef } from "preact/hooks";
import type { TreeNode } from "../../backend/schema";
import { range } from "../../lists";
import * as buttons from "../../ui/Button.module.css";
import * as icons from "../../ui/Icon.module.css";
import * as css from "./NotesPanel.module.css";
import { SHAPES, type Shape } from "./Overlay";
import type { Walk } from "./walk";
import { analysisWords } from "./words";

const LONGEST_COMMENT = 5000;
const LETTERS = range(26).map((index) => String.fromCharCode(65 + index));

export type Pen = Shape | "letter";

/** A cell has one mark or label, and the same pen takes it off again. */
export function marked(node: TreeNode, cell: string, pen: Pen): Partial<TreeNode> {
  const { [cell]: shape, ...marks } = node.marks ?? {};
  const { [cell]: label, ...labels } = node.labels ?? {};
  if (pen !== "letter") return { labels, marks: shape === pen ? marks : { ...marks, [cell]: pen } };
  const letter = LETTERS.find((one) => !Object.values(labels).includes(one));
  return { marks, labels: label || !letter ? labels : { ...labels, [cell]: letter } };
}

export function NotesPanel({ walk, pen, onPen }: { walk: Walk; pen: Pen; onPen(pen: Pen): void }) {
  const t = analysisWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const comment = walk.node.comment ?? "";
  // Setting the value during typing would break up a Hangul syllable. And an effect that ran later
  // than the next key would put back a comment without it.
  useLayoutEffect(() => {
    if (field.current && field.current.value !== comment) field.current.value = comment;
  }, [comment, walk.node.id]);
  return (
    <>
      <fieldset class={css.pens} aria-label={t.pens}>
        {([...Object.keys(SHAPES), "letter"] as Pen[]).map((one) => (
          <button
            key={one}
            type="button"
            class={buttons.iconButton}
            aria-label={t.pen[one]}
            title={t.pen[one]}
            aria-pressed={one === pen}
            onClick={() => onPen(one)}
          >
            {one === "letter" ? (
              "A"
            ) : (
              <svg class={icons.icon} viewBox="-.6 -.6 1.2 1.2" aria-hidden="true">
                <path d={SHAPES[one]} />
              </svg>
            )}
          </button>
        ))}
      </fieldset>
      <textarea
        ref={field}
        rows={3}
        aria-label={t.comment}
        placeholder={t.commentHelp}
        maxLength={Math.max(LONGEST_COMMENT, comment.length)}
        onInput={({ currentTarget }) => walk.annotate({ comment: currentTarget.value })}
      />
    </>
  );
}
