import { useMemo } from "preact/hooks";
import type { PrismView } from "../../backend/schema";
import { cellsOf } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import { MoveList } from "../../board/MoveList";
import { ButtonPointer } from "../../board/Pointer";
import type { Past } from "../../board/past";
import { classes } from "../../classes";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import * as css from "./PrismPlay.module.css";
import { lastPlaced } from "./past";
import { pieceOf } from "./pieces";
import { skin } from "./skin";
import { prismWords } from "./text";

interface Props {
  board: PrismView;
  past: Past;
  /** Whether the guide's hand points the way back. */
  isPointedAt: boolean;
}

/** In place of the controls: the moves, by their pieces' names, and the way back to the game. */
export function LookingBack({ board, past, isPointedAt }: Props) {
  const placed = lastPlaced(board, past.total);
  const pieces = useMemo(() => placed.map(({ move }) => pieceOf(cellsOf(move))), [board]);
  const moves = placed.map(({ colour }, index) => ({
    name: prismWords().pieceName(pieces[index] ?? ""),
    colour: classes(skin.colour(colour), css.listed),
  }));
  return (
    <>
      <MoveList {...{ moves, past }} />
      <div class={frame.controls}>
        <Button onClick={past.leave}>
          {words().play.backToGame}
          {isPointedAt && <ButtonPointer />}
        </Button>
      </div>
    </>
  );
}
