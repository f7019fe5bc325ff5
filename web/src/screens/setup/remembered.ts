// What was remembered may come from an older page or from a file, so each part is checked.

import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { kindOf, type Time } from "../time/kinds";
import type { Settings } from "./options";

export const isCount = (value: unknown) => Number.isInteger(value) && Number(value) >= 0;

function isClockOf(game: GameUi, clock: Time["clock"] | undefined): clock is Time["clock"] {
  if (!(clock instanceof Object)) return false;
  const { initial, suits } = kindOf({ clock, turn_seconds: null });
  const [length] = Object.keys(initial ?? {});
  const hasLength = Object.entries(clock).some(([field, value]) => field === length && value > 0);
  return hasLength && Object.values(clock).every(isCount) && (suits?.(game) ?? true);
}

/** Those of the kept options that set-up offers. */
export function recallOptions(game: GameUi, kept: Settings["options"] | undefined) {
  const offered = Object.entries({ undo: [true, false], ...game.setup.optionValues });
  const chosen = offered.flatMap(([name, values]: [string, unknown[]]) =>
    values.includes(kept?.[name]) ? [[name, kept?.[name]]] : [],
  );
  return Object.fromEntries(chosen) as Settings["options"];
}

/** The usual settings stand in for any that are missing or make no sense. */
export function recallSettings(game: GameUi, kept: Partial<Settings> | undefined): Settings {
  const { defaults } = game.setup;
  const { options, turn_seconds, clock, shuffle, stake } = kept ?? {};
  const isTimer = turn_seconds === null || (isCount(turn_seconds) && turn_seconds !== 0);
  const timer = isTimer ? (turn_seconds ?? null) : defaults.turn_seconds;
  return {
    options: { ...defaults.options, ...recallOptions(game, options) },
    ...(isClockOf(game, clock)
      ? { clock, turn_seconds: null }
      : { clock: null, turn_seconds: timer }),
    shuffle: shuffle === true,
    stake: stake && Object.keys(words().stakes.names).includes(stake) ? stake : "none",
  };
}
