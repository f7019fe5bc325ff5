import type { Options } from "../../backend";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { kindOf, type Time } from "./kinds";

const BOT_SECONDS = 1;

/** Who plays. The seats that are not people's are bots'. */
export interface Headcount {
  seats: number;
  people: number;
}

/** From a brisk game to one in which people use all of every turn, or "" if that cannot be said. */
export function lengthOf(game: GameUi, terms: Time & { options: Options }, table: Headcount) {
  const pace = game.setup.pace?.(terms.options, table.seats);
  if (!pace || kindOf(terms).isCorrespondence) return "";
  const [t, timer] = [words().setup, terms.turn_seconds];
  const byPeople = (pace.moves * table.people) / table.seats;
  const minutesAt = (seconds: number) =>
    Math.max(1, Math.round((byPeople * seconds + (pace.moves - byPeople) * BOT_SECONDS) / 60));
  if (timer === null) return t.minutesOrMore(minutesAt(pace.seconds));
  return t.minutes(minutesAt(Math.min(pace.seconds, timer)), minutesAt(timer));
}
