import { useEffect, useMemo, useRef } from "preact/hooks";
import { FLAT } from "../../board/layout";
import { Picture } from "../../board/Picture";
import type { Draft } from "./draft";
import { Gem } from "./Gem";
import { type Form, PIECES, sizeOf } from "./pieces";
import { prismWords } from "./text";

/** A size to filter by, or 0 for all. */
export const TABS = [0, 1, 2, 3, 4, 5];

/** The pieces under a tab, biggest first. */
export function shownUnder(tab: number, pieces: readonly string[]): string[] {
  return pieces.filter((piece) => !tab || sizeOf(piece) === tab).reverse();
}

/** A piece in a square. All share one scale, except the longest, which shrink to fit. */
export function PiecePicture({ colour, form }: { colour: number; form: Form }) {
  return useMemo(() => {
    const { left, top, width, height } = FLAT.box(form, 1);
    const side = Math.max(width, height, 6.6);
    const corner = { left: left + (width - side) / 2, top: top + (height - side) / 2 };
    return (
      <Picture box={{ ...corner, width: side, height: side }}>
        <Gem colour={colour} cells={form} />
      </Picture>
    );
  }, [colour, form]);
}

interface Props {
  colour: number;
  pieces: readonly string[];
  fitting: readonly string[];
  draft: Draft | null;
  tab: number;
  onTab(tab: number): void;
  onPick(piece: string): void;
}

export function GemBox({ colour, pieces, fitting, draft, tab, onTab, onPick }: Props) {
  const t = prismWords();
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    box.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [draft?.piece]);
  return (
    <>
      <fieldset class="tabs" aria-label={t.sizes}>
        {TABS.map((size) => (
          <button
            key={size}
            type="button"
            class={shownUnder(size, fitting).length ? "" : "spent"}
            aria-pressed={tab === size}
            onClick={() => onTab(size)}
          >
            {size || t.all}
          </button>
        ))}
      </fieldset>
      <fieldset ref={box} class={`gem-box colour-${colour}`} aria-label={t.box}>
        {shownUnder(tab, pieces).map((piece) => {
          const [chosen, fits] = [piece === draft?.piece, fitting.includes(piece)];
          return (
            <button
              key={piece}
              type="button"
              data-name={piece}
              class={fits ? "" : "dimmed"}
              aria-label={t.piece(piece, sizeOf(piece), fits)}
              aria-pressed={chosen}
              onClick={() => onPick(piece)}
            >
              <PiecePicture
                colour={colour}
                form={(chosen ? draft?.form : PIECES.get(piece)) ?? []}
              />
            </button>
          );
        })}
        {!shownUnder(tab, pieces).length && <p>{t.noneLeft}</p>}
      </fieldset>
    </>
  );
}
