import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Camera, UNIT } from "./camera";
import { type PressHandler, trackPress } from "./gestures";
import { cameraKeys, type Keys, useKeys } from "./keys";
import { type Box, viewBox } from "./layout";

interface Props {
  camera: Camera;
  bounds: Box;
  label: string;
  onPress: PressHandler;
  keys: Keys;
  /** What changes often. It has a layer of its own, so that the board is not painted again. */
  above?: ComponentChildren;
  children: ComponentChildren;
}

/** A board that can be pinched, dragged, tapped and played by keys. */
export function Viewport({ camera, bounds, label, onPress, keys, above, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const focus = () => frame.current?.focus({ preventScroll: true });
  const size = { width: bounds.width * UNIT, height: bounds.height * UNIT };
  const box = viewBox(bounds);

  useKeys({ ...cameraKeys(camera), ...keys }, focus);
  useLayoutEffect(() => {
    if (frame.current && picture.current) {
      return camera.attach(frame.current, picture.current, bounds);
    }
  }, [camera, box]);

  return (
    <div
      ref={frame}
      class="viewport"
      role="application"
      aria-label={label}
      data-repeats
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys
      tabIndex={0}
      onPointerDown={(event) => trackPress(event, camera, onPress)}
      // Suppresses the mouse events that follow a tap, which would delay the preview.
      onTouchEndCapture={(event) => event.cancelable && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div ref={picture} class="picture">
        <svg viewBox={box} {...size} aria-hidden="true">
          {children}
        </svg>
        <svg viewBox={box} {...size} aria-hidden="true" class="above">
          {above}
        </svg>
      </div>
    </div>
  );
}
