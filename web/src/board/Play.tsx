import type { HexView, PrismView } from "../backend/schema";
import { HexPlay } from "./hex/HexPlay";
import { PrismPlay } from "./prism/PrismPlay";
import type { PlayProps } from "./turn";

/** The board and controls of either game. It fills the stage and the panel of a `.table`. */
export function Play({ board, ...props }: PlayProps<HexView | PrismView>) {
  return board.game === "hex" ? (
    <HexPlay board={board} {...props} />
  ) : (
    <PrismPlay board={board} {...props} />
  );
}
