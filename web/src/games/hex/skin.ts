import type { Skin } from "../game";
import * as table from "./HexPlay.module.css";
import * as css from "./hexSkin.module.css";
import "./tokens.css";

export const skin: Skin = {
  theme: css.theme,
  colour: (colour) => [css.side1, css.side2][colour - 1],
  card: css.card,
  backdrop: css.backdrop,
  table: table.table,
  tags: table.tags,
  tag: table.tag,
  wins: table.wins,
};
