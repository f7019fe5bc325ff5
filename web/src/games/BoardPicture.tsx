import { useMemo } from "preact/hooks";
import type { Board } from "../backend";
import { Picture } from "../board/Picture";
import type { GameUi } from "./game";

/** A whole board as a still picture, which is drawn again only when the position differs. */
export function BoardPicture(props: { game: GameUi; board: Board; withStarts?: boolean }) {
  const { game, board, withStarts } = props;
  return useMemo(
    () => (
      <Picture box={game.bounds(board)}>
        <game.Board board={board} />
        {withStarts && game.setup.Starts && <game.setup.Starts board={board} />}
      </Picture>
    ),
    [JSON.stringify(board)],
  );
}
