import type { Board } from "../backend";
import type { GameUi } from "./game";
import * as css from "./Tokens.module.css";

/** Each colour's stone or piece, small enough to stand beside a name. */
export function Tokens({
  game,
  colours,
}: {
  game: Pick<GameUi, "Token">;
  colours: readonly number[];
}) {
  return (
    <span class={css.tokens}>
      {colours.map((colour) => (
        <game.Token key={colour} colour={colour} />
      ))}
    </span>
  );
}

/** The colours that a seat plays on this board. */
export function coloursAt(game: GameUi, board: Board, seat: number): number[] {
  return game.owners(board).flatMap((owner, index) => (owner === seat ? [index + 1] : []));
}
