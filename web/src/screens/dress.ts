import * as frame from "../board/frame.module.css";
import { classes } from "../classes";
import type { GameUi } from "../games/game";

/** The classes of a whole screen that holds a game's board. */
export function tableOf({ skin }: GameUi): string {
  return classes(frame.table, skin.theme, skin.table);
}
