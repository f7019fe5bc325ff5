import type { Level, Occupant } from "../../backend/schema";
import { range } from "../../board/cells";
import { words } from "../../text";
import { Choice, Select, Switch } from "../../ui/fields";

/** What a host chooses, named as in the `configure` command. */
export interface Settings {
  options: Record<string, number | boolean>;
  turn_seconds: number | null;
  shuffle: boolean;
}

interface Props {
  game: string;
  settings: Settings;
  disabled?: boolean;
  onChange(change: Partial<Settings>): unknown;
}

export const SIZES = range(17).map((n) => [n + 3, `${n + 3} × ${n + 3}`] as const);

export function botOptions(): [Occupant, string][] {
  const { levels, names } = words();
  return (Object.keys(levels) as Level[]).map((level) => [
    `bot:${level}`,
    names.levelBot(levels[level]),
  ]);
}

export function PlayerCount(props: {
  value: number;
  disabled?: boolean;
  onChange(count: number): unknown;
}) {
  const options = [2, 3, 4, 5, 6].map((count) => [count, String(count)] as const);
  return <Choice label={words().setup.players} options={options} {...props} />;
}

export function TurnTime({ settings, disabled, onChange }: Omit<Props, "game">) {
  const { setup, common } = words();
  const times = [...new Set([null, 30, 45, 60, 90, settings.turn_seconds])];
  return (
    <Choice
      label={setup.turnTime}
      value={settings.turn_seconds}
      options={times.map((time) => [time, time ? setup.seconds(time) : common.off] as const)}
      disabled={disabled}
      onChange={(turn_seconds) => onChange({ turn_seconds })}
    />
  );
}

export function GameOptions({ game, settings, disabled, onChange }: Props) {
  const t = words().setup;
  const option = (name: string) => ({
    disabled,
    value: Boolean(settings.options[name]),
    onChange: (value: number | boolean) => onChange({ options: { [name]: value } }),
  });
  return (
    <>
      <TurnTime {...{ settings, disabled, onChange }} />
      {game === "hex" && (
        <>
          <div class="field">
            <span>{t.size}</span>
            <Select
              {...option("size")}
              label={t.size}
              value={Number(settings.options.size)}
              options={SIZES}
            />
          </div>
          <Switch label={t.swap} help={t.swapHelp} {...option("swap")} />
        </>
      )}
      <Switch label={t.undo} {...option("undo")} />
      <Switch
        label={t.shuffle}
        value={settings.shuffle}
        disabled={disabled}
        onChange={(shuffle) => onChange({ shuffle })}
      />
    </>
  );
}
