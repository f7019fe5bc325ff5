import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  /** The lowest first. */
  steps: readonly (readonly [value: T, text: string])[];
  value: T | null;
  /** Shown when the value is none of the steps. */
  otherwise: string;
  onChange(value: T): unknown;
}

/** Rising bars, with an unseen slider over them. */
export function Scale<T>({ label, steps, value, otherwise, onChange }: Props<T>) {
  const id = useId();
  const chosen = steps.findIndex(([step]) => step === value);
  const text = steps[chosen]?.[1] ?? otherwise;

  function choose(index: number) {
    const step = steps[Math.max(0, Math.min(Math.floor(index), steps.length - 1))];
    if (step) onChange(step[0]);
  }

  return (
    <div class="scale" style={{ "--steps": steps.length }}>
      <label class="field-title" for={id}>
        {label}
      </label>
      <strong aria-hidden="true">{text}</strong>
      <ol aria-hidden="true">
        {steps.map(([, name], index) => (
          <li
            key={name}
            class={index === chosen ? "chosen" : index < chosen ? "below" : ""}
            style={{ "--step": index }}
          >
            {index + 1}
          </li>
        ))}
      </ol>
      <input
        id={id}
        type="range"
        min={1}
        max={steps.length}
        value={Math.max(1, chosen + 1)}
        aria-valuetext={chosen < 0 ? text : `${chosen + 1}, ${text}`}
        onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber - 1)}
        // A slider alone misses a tap on its own place, and on an iPhone any tap beside its thumb.
        onPointerUp={({ button, offsetX, currentTarget }) =>
          button === 0 && choose((offsetX / currentTarget.clientWidth) * steps.length)
        }
      />
    </div>
  );
}
