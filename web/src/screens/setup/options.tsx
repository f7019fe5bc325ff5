import type { ClockRule, Occupant } from "../../backend";
import type { Level, RoomView } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { Choice } from "../../ui/fields";
import { isStrong } from "../strongBots";

/** What a host chooses, named as in the `configure` command. */
export interface Settings {
  options: Record<string, number | boolean>;
  turn_seconds: number | null;
  clock: ClockRule | null;
  shuffle: boolean;
  stake: RoomView["stake"];
}

export interface SettingsProps {
  settings: Settings;
  disabled?: boolean;
  onChange(change: Partial<Settings>): unknown;
}

/** A level that is `chosen` already stays, even if it cannot be run. */
export function botOptions(
  hasStrongBots: boolean,
  chosen: string[],
  label = (name: string, step: number) => `${words().names.levelBot(name)} (${step})`,
): [Occupant, string][] {
  const { levels } = words();
  return (Object.keys(levels) as Level[])
    .map((level, index) => [level, label(levels[level], index + 1)] as const)
    .filter(([level]) => hasStrongBots || !isStrong(level) || chosen.includes(`bot:${level}`))
    .map(([level, text]) => [`bot:${level}`, text]);
}

export function engineOptions(engines: string[]): [Occupant, string][] {
  return engines.map((name) => [`bot:${name}`, name]);
}

export function PlayerCount({
  game,
  ...field
}: {
  game: GameUi;
  label?: string;
  value: number;
  disabled?: boolean;
  onChange(count: number): unknown;
}) {
  const options = game.setup.seatCounts.map((count) => [count, String(count)] as const);
  if (options.length < 2) return null;
  return <Choice label={words().setup.players} options={options} {...field} />;
}

export function TurnTime({ settings, disabled, onChange }: SettingsProps) {
  const { setup, common } = words();
  const times = [...new Set([null, 30, 45, 60, 90, settings.turn_seconds])];
  return (
    <Choice
      label={setup.turnTime}
      value={settings.turn_seconds}
      options={times.map((time) => [time, time ? setup.seconds(time) : common.off] as const)}
      disabled={disabled}
      onChange={(turn_seconds) =>
        onChange(turn_seconds && settings.clock ? { turn_seconds, clock: null } : { turn_seconds })
      }
    />
  );
}
