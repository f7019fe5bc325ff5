import type { GameUi } from "../games/game";
import { Tokens } from "../games/Tokens";
import { botLevelOf, nicknameOf, type Occupant } from "../text/names";
import { Face } from "./rating/Face";
import * as css from "./Sitter.module.css";

interface Props {
  game: GameUi;
  colours: number[];
  seats: readonly Occupant[];
  seat: number;
  /** Whether a bot's nickname is left out, because its whole name follows. */
  isNamed?: boolean;
}

/** What begins a seat's row: its colours, and for a bot its face and any nickname. */
export function Sitter({ game, colours, seats, seat, isNamed }: Props) {
  const occupant = seats[seat - 1];
  const [level, tokens] = [occupant && botLevelOf(occupant), <Tokens {...{ game, colours }} />];
  if (!occupant || !level) return tokens;
  return (
    <span class={css.bot} data-level={level}>
      <Face level={level} />
      {tokens}
      {!isNamed && <b>{nicknameOf(seats, occupant)}</b>}
    </span>
  );
}
