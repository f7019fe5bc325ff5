import { useEffect, useMemo, useRef } from "preact/hooks";
import { FLAT } from "../../board/layout";
import { Picture } from "../../board/Picture";
import { ButtonPointer } from "../../board/Pointer";
import { classes } from "../../classes";
import * as controls from "./Controls.module.css";
import { Gem } from "./Gem";
import * as css from "./GemBox.module.css";
import type { Hand } from "./hand";
import { type Form, PIECES, sizeOf } from "./pieces";
import { skin } from "./skin";
import { prismWords } from "./text";

/** A size to filter by, or 0 for all. */
export const TABS = [0, 1, 2, 3, 4, 5];

/** The pieces under a tab: those that fit before the others, and otherwise the biggest first. */
export function shownUnder(tab: number, pieces: readonly string[], fitting = pieces): string[] {
  const misfit = (piece: string) => Number(!fitting.includes(piece));
  return pieces
    .filter((piece) => !tab || sizeOf(piece) === tab)
    .reverse()
    .sort((a, b) => misfit(a) - misfit(b));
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

export function SizeTabs({ hand }: { hand: Hand }) {
  const t = prismWords();
  return (
    <fieldset class={controls.tabs} aria-label={t.sizes}>
      {TABS.map((size) => (
        <button
          key={size}
          type="button"
          class={shownUnder(size, hand.fitting).length ? undefined : controls.spent}
          aria-pressed={hand.tab === size}
          onClick={() => hand.setTab(size)}
        >
          {size ? t.tab(size) : t.all}
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  hand: Hand;
  pointedAt?: string;
  patient: boolean;
  isFew: boolean;
  onGrab(piece: string, down: PointerEvent): void;
}

export function GemBox({ hand, pointedAt, patient, isFew, onGrab }: Props) {
  const t = prismWords();
  const { colour, shown, fitting, draft } = hand;
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const chosen = box.current?.querySelector("[aria-pressed=true]");
    if (chosen) chosen.scrollIntoView({ block: "nearest", inline: "nearest" });
    else box.current?.scrollTo(0, 0);
  }, [draft?.piece, colour, hand.tab, hand.verdict !== null]);
  return (
    <fieldset
      ref={box}
      class={classes(css.box, isFew && css.few, skin.colour(colour))}
      aria-label={t.box}
    >
      {shown.map((piece) => {
        const [chosen, fits] = [piece === draft?.piece, fitting.includes(piece)];
        return (
          <button
            key={piece}
            type="button"
            data-name={piece}
            class={fits ? undefined : css.dimmed}
            aria-label={t.piece(piece, sizeOf(piece), fits)}
            aria-pressed={chosen}
            onPointerDown={(event) => onGrab(piece, event)}
            onClick={() => hand.pick(piece)}
          >
            <PiecePicture colour={colour} form={(chosen ? draft?.form : PIECES.get(piece)) ?? []} />
            {piece === pointedAt && <ButtonPointer patient={patient} />}
          </button>
        );
      })}
      {!shown.length && <p>{t.noneLeft}</p>}
    </fieldset>
  );
}
