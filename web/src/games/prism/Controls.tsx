import { useMemo } from "preact/hooks";
import * as frame from "../../board/frame.module.css";
import { ARROWS } from "../../board/keys";
import { rotate } from "../../board/layout";
import { ButtonPointer } from "../../board/Pointer";
import { classes } from "../../classes";
import { words } from "../../text";
import { Button, IconButton } from "../../ui/Button";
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
  /** Left out while nothing can be placed. */
  onPlace?: () => void;
}

/** The gem box, and the buttons that move the piece in hand. None of it lies on the board. */
export function Controls({ hand, facing, target, patient, onGrab, onPlace }: Props) {
  const t = prismWords();
  const tool = (icon: "left" | "right" | "flip", onClick: () => void) => (
    <IconButton {...{ icon, onClick }} repeats label={t[icon]} disabled={!hand.draft}>
      {target.tool === icon && <ButtonPointer />}
    </IconButton>
  );
  // Moving the preview changes neither of these, and has to be quick.
  const [tabs, box] = useMemo(
    () => [
      <SizeTabs key="tabs" hand={hand} />,
      <GemBox key="box" {...{ hand, patient, onGrab }} pointedAt={target.piece} />,
    ],
    [hand.shown, hand.draft?.piece, hand.draft?.form, target.piece, patient, facing],
  );
  return (
    <>
      <div class={classes(css.tools, hand.verdict && css.landed)}>
        {tabs}
        <Nudges {...{ hand, facing }} />
      </div>
      {box}
      <div class={classes(frame.controls, css.buttons)}>
        {tool("left", () => hand.turn(-1))}
        {tool("right", () => hand.turn(1))}
        {tool("flip", hand.flip)}
        <IconButton icon="fit" repeats label={t.nextFit} onClick={() => hand.nextFit(1)}>
          {target.tool === "fit" && <ButtonPointer patient={patient} />}
        </IconButton>
        <Button primary disabled={!onPlace} onClick={() => onPlace?.()}>
          {words().play.place}
        </Button>
      </div>
    </>
  );
}
