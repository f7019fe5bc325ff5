import type { Occupant } from "../../backend";
import type { Level, RoomView } from "../../backend/schema";
import { allGames } from "../../games";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { Choice, type Field } from "../../ui/fields";
import { isStrong } from "../strongBots";
import type { Time } from "../time/kinds";

/** What a host chooses, named as in the `configure` command. */
export interface Settings extends Time {
  options: Record<string, number | boolean>;
  shuffle: boolean;
  stake: RoomView["stake"];
}

/** The levels that can be run, and any that is `chosen` already. */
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

type OwnField<T> = Omit<Field<T>, "label"> & { label?: string; unlabelled?: boolean };

export function GameChoice(field: OwnField<GameUi>) {
  const options = allGames.map((game) => [game, game.words().name] as const);
  return <Choice label={words().setup.game} options={options} {...field} />;
}

export function PlayerCount({ game, ...field }: OwnField<number> & { game: GameUi }) {
  const options = game.setup.seatCounts.map((count) => [count, String(count)] as const);
  if (options.length < 2) return null;
  return <Choice label={words().setup.players} options={options} {...field} />;
}
