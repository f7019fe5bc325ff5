import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as css from "./Refusal.module.css";

/** Why a form was refused. It scrolls into view, since the form may be at the screen's edge. */
export function Refusal({ children }: { children: ComponentChildren }) {
  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={shown} class={css.refusal} role="alert">
      {children}
    </div>
  );
}
