import type { Skin } from "../game";
import * as css from "./prismSkin.module.css";
import "./tokens.css";

const COLOURS = [css.colour1, css.colour2, css.colour3, css.colour4, css.colour5, css.colour6];

export const skin: Skin = {
  theme: css.theme,
  colour: (colour) => COLOURS[colour - 1],
  paints: (hueOf) =>
    Object.fromEntries(
      COLOURS.flatMap((_, index) =>
        ["", "-pale", "-engraving"].map((part) => [
          `--colour-${index + 1}${part}`,
          `var(--hue-${hueOf(index + 1)}${part})`,
        ]),
      ),
    ),
  card: css.card,
  backdrop: css.backdrop,
  table: css.table,
};
