import type { ColourCells, Drawing, PrismView } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import { coordinates, FLAT } from "../../board/layout";
import { classes } from "../../classes";
import { useMarks } from "./Gem";
import { Anchors, Bridge } from "./PrismBoard";
import * as css from "./PrismBoard.module.css";
import { skin } from "./skin";

/** The anchors of those of a seat's colours that still play. */
export function anchorsOf({ hands, anchors }: PrismView, seat: number): ColourCells[] {
  return hands
    .filter((hand) => hand.seat === seat && !hand.finished)
    .map(({ colour }) => ({ colour, cells: anchors[colour - 1]?.split(",") ?? [] }));
}

/** A drawing's anchors, each with its colour's mark, and its bridges. */
export function Glowing({ drawing: { anchors = [], bridges = [] } }: { drawing: Drawing }) {
  const markOf = useMarks();
  /** The marks of colours that share a cell stand round its centre. */
  function place(colour: number, cell: string): string {
    const sharing = anchors.filter(({ cells }) => cells.includes(cell));
    const corner = (6 * sharing.findIndex((one) => one.colour === colour)) / sharing.length;
    const at = FLAT.corner(cellOf(cell), corner, sharing.length > 1 ? 0.38 : 0);
    return `translate(${coordinates(at)})`;
  }
  return (
    <g class={css.judged}>
      {anchors.map(({ colour, cells }) => (
        <Anchors key={colour} colour={colour} cells={cells.map(cellOf)} />
      ))}
      {anchors.map(({ colour, cells }) =>
        cells.map((cell) => (
          <path
            key={colour + cell}
            class={classes(css.owner, skin.colour(colour))}
            data-glowing={cell}
            d={markOf(colour)}
            transform={place(colour, cell)}
          />
        )),
      )}
      {bridges.map(({ own, end, cut }) => (
        <Bridge key={own + end} from={cellOf(own)} to={cellOf(end)} cut={cut} />
      ))}
    </g>
  );
}
