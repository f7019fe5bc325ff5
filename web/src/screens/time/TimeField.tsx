import { useState } from "preact/hooks";
import type { Options } from "../../backend";
import type { GameUi } from "../../games/game";
import { isSite } from "../../place";
import { words } from "../../text";
import { Choice } from "../../ui/fields";
import * as prose from "../../ui/prose.module.css";
import { kindOf, type Rule, ruleOf, type Time, timeKinds, timeOf } from "./kinds";
import * as css from "./TimeField.module.css";

interface Props {
  game: GameUi;
  value: Time & { options: Options };
  /** Whether people play on their own devices. */
  online: boolean;
  /** The short form for the menu. It leaves out the clocks, which cannot be set during a game. */
  inPlay?: boolean;
  disabled?: boolean;
  onChange(time: Time): unknown;
}

/** The kinds of time limit side by side, and under them the presets of the chosen one. */
export function TimeField({ game, value, online, inPlay, disabled, onChange }: Props) {
  const t = words().clocks;
  const [wantsCustom, setWantsCustom] = useState(false);
  const [kind, rule] = [kindOf(value), ruleOf(value)];
  const { Custom, label = kind.summary } = kind;
  const kinds = timeKinds.filter(
    ({ suits, initial, isCorrespondence }) =>
      (suits?.(game) ?? true) &&
      !(inPlay && timeOf(initial).clock) &&
      !(isSite && isCorrespondence),
  );
  const presets = new Map(kind.presets?.map((preset) => [label(preset), preset]));
  const isCustom = Custom && (wantsCustom || !presets.has(label(rule)));
  // Without custom fields, a rule that a program has set is shown as one more preset.
  presets.set(Custom ? t.custom : label(rule), rule);
  const set = (chosen: Rule) => onChange(timeOf(chosen));

  return (
    <div class={css.time}>
      <Choice
        class={inPlay ? undefined : css.kinds}
        {...{ label: t.title, value: kind, disabled }}
        options={kinds.map((one) => [one, one.title(), inPlay ? undefined : one.icon] as const)}
        onChange={({ initial }) => {
          setWantsCustom(false);
          const usual = typeof initial === "number" && game.setup.turnSeconds?.(value.options);
          return set(usual || initial);
        }}
      />
      {kind.presets && (
        <Choice
          unlabelled
          class={css.presets}
          label={kind.title()}
          value={isCustom ? t.custom : label(rule)}
          options={[...presets.keys()].map((name) => [name, name] as const)}
          disabled={disabled}
          onChange={(name) => {
            setWantsCustom(name === t.custom);
            return set(presets.get(name) ?? rule);
          }}
        />
      )}
      {isCustom && <Custom value={rule} disabled={disabled} onChange={set} />}
      <p class={prose.aside} aria-live="polite">
        {!inPlay && kind.help?.(game, online, value.options)}
      </p>
    </div>
  );
}
