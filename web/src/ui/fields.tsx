import { useId, useState } from "preact/hooks";
import { classes } from "../classes";
import * as css from "./fields.module.css";
import * as flow from "./flow.module.css";
import { Icon, type IconName } from "./Icon";

export interface Field<T> {
  label: string;
  value: T;
  disabled?: boolean;
  onChange(value: T): unknown;
}

type Options<T> = { options: readonly (readonly [value: T, text: string, icon?: IconName])[] };

/** Renders the field again after `onChange`, so that a refused change is undone on screen. */
function useChange<T>(onChange: Field<T>["onChange"]): (value: T) => Promise<void> {
  const [, redraw] = useState(0);
  return async (value) => {
    await onChange(value);
    redraw((count) => count + 1);
  };
}

interface ChoiceProps<T> extends Field<T>, Options<T> {
  class?: string;
  unlabelled?: boolean;
  /** A second line, which describes an option and is no part of its name. */
  noteOn?(option: T): string;
}

/** A few options side by side. */
export function Choice<T>(props: ChoiceProps<T>) {
  const { label, value, options, disabled, noteOn, onChange } = props;
  const [name, change] = [useId(), useChange(onChange)];
  return (
    <fieldset
      class={classes(css.choice, props.unlabelled && css.unlabelled, props.class)}
      disabled={disabled}
    >
      <legend>{label}</legend>
      <div>
        {options.map(([option, text, icon], index) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              aria-label={noteOn && text}
              aria-describedby={noteOn && `${name}-${index}`}
              checked={option === value}
              onChange={() => change(option)}
            />
            <span>
              {icon && <Icon name={icon} />}
              {text}
              {noteOn && <small id={`${name}-${index}`}>{noteOn(option)}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, value, options, disabled, onChange }: Field<T> & Options<T>) {
  const change = useChange(onChange);
  function changed(index: number) {
    const option = options[index];
    if (option) void change(option[0]);
  }
  return (
    <select
      aria-label={label}
      disabled={disabled}
      value={String(value)}
      onChange={(event) => changed(event.currentTarget.selectedIndex)}
    >
      {options.map(([option, text]) => (
        <option key={text} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A `Select` with its label in sight beside it. */
export function SelectField<T>(props: Field<T> & Options<T>) {
  return (
    <div class={css.field}>
      <span>{props.label}</span>
      <Select {...props} />
    </div>
  );
}

export function Switch({
  label,
  help,
  icon,
  value,
  disabled,
  onChange,
}: Field<boolean> & { help?: string; icon?: IconName }) {
  const change = useChange(onChange);
  return (
    <label class={css.field}>
      {icon && <Icon name={icon} />}
      <span class={flow.grow}>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        class={css.switch}
        checked={value}
        disabled={disabled}
        onChange={() => change(!value)}
      />
    </label>
  );
}

interface NameProps {
  name: string;
  label: string;
  initial: string;
  hint?: string;
  /** Whether Enter leaves the form unsent, and goes to its next name or else to its button. */
  isOneOfMany?: boolean;
}

function toNextName(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  // A Korean keyboard sends one Enter to finish the syllable, and then another.
  if (event.isComposing || event.repeat) return;
  const input = event.currentTarget;
  const stops = [
    ...(input.form?.querySelectorAll<HTMLElement>("[type=text], [type=submit]") ?? []),
  ];
  stops[stops.indexOf(input) + 1]?.focus();
}

/** Uncontrolled, because setting its value during typing would break up a Hangul syllable. */
export function NameInput(props: NameProps) {
  return (
    <input
      type="text"
      name={props.name}
      aria-label={props.label}
      placeholder={props.hint ?? props.label}
      defaultValue={props.initial}
      maxLength={40}
      autoComplete="off"
      enterKeyHint={props.isOneOfMany ? "next" : "done"}
      onKeyDown={props.isOneOfMany ? toNextName : undefined}
    />
  );
}
