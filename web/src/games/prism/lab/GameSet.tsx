import { useBackend } from "../../../backend";
import type { HandView } from "../../../backend/schema";
import { cellOf } from "../../../board/cells";
import { type Box, FLAT } from "../../../board/layout";
import { Figure } from "../../../board/Picture";
import { classes } from "../../../classes";
import { range } from "../../../lists";
import { useAnswer } from "../../../ui/answer";
import { Gem } from "../Gem";
import { boardCells } from "../judge";
import { Star } from "../PrismBoard";
import { PIECES } from "../pieces";
import { skin } from "../skin";
import { prismWords } from "../text";
import { emptyBoard } from "./facts";
import * as css from "./GameSet.module.css";
import { Leaf, Lines, Shape } from "./paper";
import * as paper from "./paper.module.css";
import { labWords } from "./words";

/** A cell's side, on the board and the pieces alike. A full game's colour then fills one page. */
const SIDE_MM = 8;
/** What fits under a heading on both A4 and Letter. */
const PAGE_MM = { width: 186, height: 240 };

/** Equal parts of the box that fit on a page each, row by row. */
function tilesOf({ left, top, width, height }: Box): Box[] {
  const across = Math.ceil((width * SIDE_MM) / PAGE_MM.width);
  const down = Math.ceil((height * SIDE_MM) / PAGE_MM.height);
  const size = { width: width / across, height: height / down };
  return range(across * down).map((n) => ({
    ...size,
    left: left + (n % across) * size.width,
    top: top + Math.floor(n / across) * size.height,
  }));
}

/** All that so many people need in order to play: the board in parts, and each colour's pieces. */
export function GameSet({ players, quick }: { players: number; quick: boolean }) {
  const [t, backend] = [prismWords(), useBackend()];
  const board = useAnswer(() => emptyBoard(backend, players, quick), `${players} ${quick}`);
  if (!board) return null;
  const cells = boardCells(board.columns);
  const tiles = tilesOf(FLAT.box(cells, 1.1));
  const perPage = quick ? 2 : 1;
  const pages = range(Math.ceil(board.hands.length / perPage)).map((page) =>
    board.hands.slice(page * perPage, (page + 1) * perPage),
  );
  const twoColours = board.hands.length > players ? [labWords().paperTwoColours] : [];
  return (
    <>
      <Leaf
        title={`${(quick ? labWords().quickSetFor : labWords().setFor)(players)} · ${labWords().paperRules}`}
      >
        <p>{labWords().setHelp(Math.round(SIDE_MM * Math.sqrt(3)), tiles.length > 1)}</p>
        <ol class={paper.questions}>
          {[...t.rules, labWords().paperEnd, ...twoColours].map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      </Leaf>
      {tiles.map((tile, index) => (
        <Leaf key={index} title={labWords().boardPart(index + 1, tiles.length)}>
          <div class={css.tile}>
            <Figure box={tile} mm={SIDE_MM}>
              {board.hands.map(({ colour, start }) => (
                <g key={colour} class={classes(css.start, skin.colour(colour))}>
                  <path d={FLAT.hexagon(cellOf(start))} />
                  <Star colour={colour} at={cellOf(start)} />
                </g>
              ))}
              <Lines cells={cells} />
            </Figure>
          </div>
        </Leaf>
      ))}
      {pages.map((hands, page) => (
        <Leaf key={page} title={hands.map(({ colour }) => t.colours[colour - 1]).join(", ")}>
          {hands.map((hand) => (
            <Cutouts key={hand.colour} {...hand} />
          ))}
        </Leaf>
      ))}
    </>
  );
}

function Cutouts({ colour, pieces }: HandView) {
  const forms = pieces.map((name) => PIECES.get(name) ?? []).reverse();
  return (
    <div class={css.cutouts}>
      {forms.map((form) => (
        <Shape key={String(form)} cells={form} mm={SIDE_MM}>
          <Gem colour={colour} cells={form} />
        </Shape>
      ))}
    </div>
  );
}
