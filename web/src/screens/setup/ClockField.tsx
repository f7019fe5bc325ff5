import { useState } from "preact/hooks";
import type { ClockRule } from "../../backend";
import type { Bank } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { words } from "../../text";
import { clockName } from "../../text/time";
import { Select } from "../../ui/fields";
import * as fields from "../../ui/fields.module.css";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import type { SettingsProps } from "./options";

const bank = (minutes: number, increment: number): Bank => ({ seconds: 60 * minutes, increment });

const BANKS = [bank(3, 2), bank(5, 5), bank(10, 10), bank(30, 15)];
const DAYS = [1, 2, 3, 7, 14].map((days) => ({ days }));
const MINUTES = [...range(10).map((n) => n + 1), 12, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const INCREMENTS = [...range(11), 12, 15, 20, 30, 45, 60];
const CUSTOM = "custom";

/** With the value that is chosen, which a program may have set to any other. */
const including = (values: number[], chosen: number) =>
  [...new Set([...values, chosen])].sort((a, b) => a - b);

function CustomBank(props: { value: Bank; disabled?: boolean; onChange(bank: Bank): unknown }) {
  const t = words().clocks;
  const { disabled, onChange } = props;
  const { seconds, increment = 0 } = props.value;
  const times = including(
    MINUTES.map((minutes) => 60 * minutes),
    seconds,
  );
  return (
    <>
      <div class={fields.field}>
        <span>{t.bank}</span>
        <Select
          {...{ disabled, label: t.bank, value: seconds }}
          options={times.map((time) => [time, t.length(time)] as const)}
          onChange={(seconds) => onChange({ seconds, increment })}
        />
      </div>
      <div class={fields.field}>
        <span>{t.increment}</span>
        <Select
          {...{ disabled, label: t.increment, value: increment }}
          options={including(INCREMENTS, increment).map(
            (n) => [n, words().setup.seconds(n)] as const,
          )}
          onChange={(increment) => onChange({ seconds, increment })}
        />
      </div>
    </>
  );
}

interface Props extends SettingsProps {
  game: GameUi;
  /** Whether people play on their own devices, and so can take days. */
  apart: boolean;
}

export function ClockField({ game, apart, settings: { clock }, disabled, onChange }: Props) {
  const t = words().clocks;
  const [wantsCustom, setWantsCustom] = useState(false);
  const days: ClockRule[] = [...(apart ? DAYS : []), ...(clock && "days" in clock ? [clock] : [])];
  const rules = new Map(
    [...(game.setup.hasBank ? BANKS : []), ...days].map((rule) => [clockName(rule), rule]),
  );
  if (!rules.size) return null;
  const chosenBank = clock && "seconds" in clock ? clock : null;
  const isCustom = chosenBank !== null && (wantsCustom || !rules.has(clockName(chosenBank)));
  const set = (rule: ClockRule | null) =>
    onChange(rule ? { clock: rule, turn_seconds: null } : { clock: null });

  function choose(name: string) {
    setWantsCustom(name === CUSTOM);
    return set(name === CUSTOM ? (chosenBank ?? bank(15, 10)) : (rules.get(name) ?? null));
  }

  const bankHelp = apart ? t.bankHelp : t.bankHereHelp;
  const help = chosenBank ? bankHelp : game.setup.hasBank ? t.daysLose : t.daysToBot;
  return (
    <>
      <div class={fields.field}>
        <span class={flow.grow}>{t.title}</span>
        <Select
          {...{ disabled, label: t.title }}
          value={isCustom ? CUSTOM : clock ? clockName(clock) : ""}
          options={[
            ["", words().common.none],
            ...[...rules.keys()].map((name) => [name, name] as const),
            ...(game.setup.hasBank ? [[CUSTOM, t.custom] as const] : []),
          ]}
          onChange={choose}
        />
      </div>
      {isCustom && <CustomBank value={chosenBank} disabled={disabled} onChange={set} />}
      {clock && <p class={prose.aside}>{help}</p>}
    </>
  );
}
