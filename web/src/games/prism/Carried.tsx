import type { ReadonlySignal } from "@preact/signals";
import { useSignal } from "@preact/signals";
import type { Camera } from "../../board/camera";
import { trackPress } from "../../board/gestures";
import { FLAT, rotate, shift } from "../../board/layout";
import * as css from "./Carried.module.css";
import { Gem } from "./Gem";
import type { Hand } from "./hand";
import type { Form } from "./pieces";

/** The gap between a finger and the piece that it carries. */
const CLEARANCE_PIXELS = 34;

/** A piece between the box and the board: where its pivot is on the screen, and how large it is. */
interface InAir {
  form: Form;
  x: number;
  y: number;
  scale: number;
}

/** Dragging a piece from the box. Over the board it is the preview, and there it stays. */
export function useCarrying(hand: Hand, camera: Camera, facing: number) {
  const inAir = useSignal<InAir | null>(null);

  function grab(piece: string, down: PointerEvent) {
    const held = hand.holding(piece);
    const axis = getComputedStyle(down.currentTarget as Element).touchAction;
    const up = rotate({ x: 0, y: -1 }, facing);
    const reach = Math.max(...held.form.map(FLAT.centre).map(({ x, y }) => -x * up.x - y * up.y));
    trackPress(down, camera, (_, byMouse) => ({
      // The button's own click chooses the piece.
      tap() {},
      scrolls: ({ x, y }) => !byMouse && axis === (Math.abs(x) > Math.abs(y) ? "pan-x" : "pan-y"),
      drag(to, { clientX, clientY }) {
        const { k: scale } = camera.transform.peek();
        const lift = byMouse ? 0 : reach + 1 + CLEARANCE_PIXELS / scale;
        const spot = shift({ x: clientX, y: clientY }, up, lift * scale);
        const hasLanded = held.carryTo(shift(to, up, lift), to);
        inAir.value = hasLanded ? null : { form: held.form, scale, ...spot };
      },
      drop() {
        inAir.value = null;
        held.drop();
      },
    }));
  }
  return { inAir, grab };
}

export function Carried(props: { colour: number; inAir: ReadonlySignal<InAir | null> }) {
  if (!props.inAir.value) return null;
  const { form, x, y, scale } = props.inAir.value;
  return (
    <svg class={css.carried} aria-hidden="true" style={{ translate: `${x}px ${y}px` }}>
      <g transform={`scale(${scale})`}>
        <Gem colour={props.colour} cells={form} />
      </g>
    </svg>
  );
}
