import type { Options } from "../../backend";
import type { GameUi } from "../../games/game";
import { type Headcount, lengthOf } from "../time/length";
import type { Settings } from "./options";

interface Props {
  game: GameUi;
  settings: Settings;
  table: Headcount;
  disabled?: boolean;
  forChildren?: boolean;
  onChange(change: Partial<Settings>): unknown;
}

/** The game's own field for its board. A turn timer that nobody has changed follows the choice. */
export function BoardChoice({ game, settings, table, onChange, ...field }: Props) {
  const { BoardField, turnSeconds } = game.setup;
  const merged = (change: Options) => ({ ...settings.options, ...change });
  const timerAfter = (change: Options) =>
    turnSeconds && settings.turn_seconds === turnSeconds(settings.options)
      ? { turn_seconds: turnSeconds(merged(change)) }
      : {};
  return (
    <BoardField
      {...field}
      options={settings.options}
      lengthWith={(change) =>
        lengthOf(game, { ...settings, ...timerAfter(change), options: merged(change) }, table)
      }
      onChange={(options) => onChange({ options, ...timerAfter(options) })}
    />
  );
}
