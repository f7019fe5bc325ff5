import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import * as frame from "../../board/frame.module.css";
import { ARROWS } from "../../board/keys";
import { rotate } from "../../board/layout";
import { ButtonPointer } from "../../board/Pointer";
import { classes } from "../../classes";
import { IconButton } from "../../ui/Button";
import * as css from "./Controls.module.css";
import { GemBox, SizeTabs } from "./GemBox";
import type { Target } from "./guide";
import type { Hand } from "./hand";
import { prismWords } from "./text";

function Nudges({ hand, facing }: { hand: Hand; facing: number }) {
  const t = prismWords();
  function nudge(way: keyof typeof ARROWS) {
    const { x, y } = rotate(ARROWS[way], facing);
    hand.nudge({ x: Math.round(x), y: Math.round(y) });
  }
  return (
    <div class={css.nudges}>
      {(Object.keys(ARROWS) as (keyof typeof ARROWS)[]).map((way) => (
        <IconButton
          key={way}
          icon={way}
          repeats
          label={t.nudge[way]}
          disabled={!hand.verdict}
          onClick={() => nudge(way)}
        />
      ))}
    </div>
  );
}

interface Props {
  hand: Hand;
  facing: number;
  target: Target;
  /** Whether the guide's pointer waits a while before it shows. */
  patient: boolean;
  onGrab(piece: string, down: PointerEvent): void;
  /** Whether the box holds so few pieces that it shows them all, and needs no tabs. */
  isFew: boolean;
  /** The button that places the piece. */
  children: ComponentChildren;
}

/** The gem box, and the buttons that move the piece in hand. None of it lies on the board. */
export function Controls({ hand, facing, target, patient, isFew, onGrab, children }: Props) {
  const t = prismWords();
  const tool = (icon: "left" | "right" | "flip", onClick: () => void) => (
    <IconButton {...{ icon, onClick }} repeats label={t[icon]} disabled={!hand.draft}>
      {target.tool === icon && <ButtonPointer />}
    </IconButton>
  );
  const isLanded = hand.verdict !== null;
  // Moving the preview changes neither of these, and has to be quick.
  const [tabs, box] = useMemo(
    () => [
      <SizeTabs key="tabs" hand={hand} />,
      <GemBox key="box" {...{ hand, patient, isFew, onGrab }} pointedAt={target.piece} />,
    ],
    [hand.shown, hand.draft?.piece, hand.draft?.form, target.piece, patient, facing, isLanded],
  );
  return (
    <>
      <div class={classes(css.tools, isFew ? css.few : css.many, isLanded && css.landed)}>
        {!isFew && tabs}
        {box}
        <Nudges {...{ hand, facing }} />
      </div>
      <div class={classes(frame.controls, css.buttons)}>
        {tool("left", () => hand.turn(-1))}
        {tool("right", () => hand.turn(1))}
        {tool("flip", hand.flip)}
        <IconButton icon="fit" repeats label={t.nextFit} onClick={() => hand.nextFit(1)}>
          {target.tool === "fit" && <ButtonPointer patient={patient} />}
        </IconButton>
        {children}
      </div>
    </>
  );
}
