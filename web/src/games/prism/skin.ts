import type { Skin } from "../game";
import * as css from "./prismSkin.module.css";

const COLOURS = [css.colour1, css.colour2, css.colour3, css.colour4, css.colour5, css.colour6];

export const skin: Skin = {
  theme: css.theme,
  colour: (colour) => COLOURS[colour - 1],
  card: css.card,
  backdrop: css.backdrop,
  table: css.table,
};
