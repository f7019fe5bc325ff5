import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../classes";
import { type Camera, UNIT } from "./camera";
import { type PressHandler, trackPress } from "./gestures";
import { cameraKeys, type Keys, useKeys } from "./keys";
import { type Box, type Layout, type Point, viewBox } from "./layout";
import { LayoutContext } from "./layoutContext";
import * as css from "./Viewport.module.css";

interface Props {
  camera: Camera;
  layout: Layout;
  bounds: Box;
  label: string;
  onPress: PressHandler;
  /** Gets where a mouse is, or null once it has left. */
  onHover?(at: Point | null): void;
  keys: Keys;
  faded?: boolean;
  /** What changes often. It has a layer of its own, so that the board is not painted again. */
  above?: ComponentChildren;
  children: ComponentChildren;
}

/** A board that can be pinched, dragged, tapped and played by keys. */
export function Viewport(props: Props) {
  const { camera, layout, bounds, label, onPress, onHover, keys, above, children } = props;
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
      class={css.viewport}
      data-viewport
      role="application"
      aria-label={label}
      data-repeats
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys
      tabIndex={0}
      onPointerDown={(event) => trackPress(event, camera, onPress)}
      onPointerMove={(event) => event.pointerType === "mouse" && onHover?.(camera.pointOf(event))}
      onPointerLeave={() => onHover?.(null)}
      // Suppresses the mouse events that follow a tap, which would delay the preview.
      onTouchEndCapture={(event) => event.cancelable && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div ref={picture} class={classes(css.picture, props.faded && css.faded)}>
        <LayoutContext.Provider value={layout}>
          <svg viewBox={box} {...size} aria-hidden="true">
            {children}
          </svg>
          <svg viewBox={box} {...size} aria-hidden="true" class={css.above}>
            {above}
          </svg>
        </LayoutContext.Provider>
      </div>
    </div>
  );
}
