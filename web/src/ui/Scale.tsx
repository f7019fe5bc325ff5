import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import * as fields from "./fields.module.css";
import * as css from "./Scale.module.css";

interface Props<T> {
  label: string;
  /** The lowest first. */
  steps: readonly (readonly [value: T, text: string])[];
  value: T | null;
  /** Shown when the value is none of the steps. */
  otherwise: string;
  /** Stands before the chosen step's text. */
  picture?(value: T): ComponentChildren;
  onChange(value: T): unknown;
}

/** Rising bars, with an unseen slider over them. */
export function Scale<T>({ label, steps, value, otherwise, picture, onChange }: Props<T>) {
  const id = useId();
  // The step under a finger. It is chosen only when the finger lifts, since that may be scrolling.
  const [touched, setTouched] = useState<number | null>(null);
  const chosen = touched ?? steps.findIndex(([step]) => step === value);
  const shown = steps[chosen];
  const text = shown?.[1] ?? otherwise;

  function choose(index: number) {
    const step = steps[index];
    if (step) onChange(step[0]);
  }

  function stepAt({ offsetX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const index = Math.floor((offsetX / currentTarget.clientWidth) * steps.length);
    return Math.max(0, Math.min(index, steps.length - 1));
  }

  return (
    <div class={css.scale} style={{ "--steps": steps.length }}>
      <label class={fields.title} for={id}>
        {label}
      </label>
      <strong aria-hidden="true">
        {shown && picture?.(shown[0])}
        {text}
      </strong>
      <ol aria-hidden="true">
        {steps.map(([, name], index) => (
          <li
            key={name}
            class={index === chosen ? css.chosen : index < chosen ? css.below : undefined}
            style={{ "--step": index }}
          >
            {index + 1}
          </li>
        ))}
      </ol>
      <input
        id={id}
        type="range"
        min={chosen < 0 ? 0 : 1}
        max={steps.length}
        value={chosen + 1}
        aria-valuetext={chosen < 0 ? text : `${chosen + 1}, ${text}`}
        onInput={({ currentTarget }) => touched === null && choose(currentTarget.valueAsNumber - 1)}
        onPointerDown={(event) => event.pointerType !== "mouse" && setTouched(stepAt(event))}
        onPointerMove={(event) => touched !== null && setTouched(stepAt(event))}
        onPointerCancel={() => setTouched(null)}
        // A slider alone misses a tap on its own place, and on an iPhone any tap beside its thumb.
        onPointerUp={(event) => {
          setTouched(null);
          if (event.button === 0) choose(stepAt(event));
        }}
      />
    </div>
  );
}
