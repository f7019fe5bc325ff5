import type { Drawing, LinkMark, StoneMark } from "../../../backend/schema";
import { type Cell, cellOf, nameOf } from "../../../board/cells";
import { coordinates, distance, type Point, polyline, shift } from "../../../board/layout";
import { useLayout } from "../../../board/layoutContext";
import { Label, Outlined } from "../../../board/Marks";
import { outline } from "../../../board/outline";
import { classes } from "../../../classes";
import { Stone } from "../HexBoard";
import { skin } from "../skin";
import * as css from "./Proofs.module.css";

/** A line stops this far short of a stone's centre, or of a point beyond the edge. */
const SHORT = 0.66;

/** One that `isBare` leaves its cells unshaded, for the area in which the mover must play. */
export function Link({ link, isBare }: { link: LinkMark; isBare?: boolean }) {
  const { colour, line, cells, state = "safe" } = link;
  const layout = useLayout();
  const points = line.map(([q = 0, r = 0]): Cell => [q, r]);

  function endAt(cell: Cell, from: Cell): Point {
    const [end, start] = [layout.centre(cell), layout.centre(from)];
    const short = cells.includes(nameOf(cell)) ? 0 : SHORT;
    return shift(end, shift(start, end, -1), short / distance(end, start));
  }

  const steps = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    return polyline([endAt(from, to), endAt(to, from)]);
  });
  return (
    <g class={classes(skin.colour(colour), css.link, colour === 1 && css.first)} data-link={state}>
      {state !== "open" && !isBare && (
        <path class={css.carrier} d={outline(layout, cells.map(cellOf), 0.08)} />
      )}
      <path class={css.line} d={steps.join("")} />
    </g>
  );
}

export function Mustplay({ cells }: { cells: string[] }) {
  const around = outline(useLayout(), cells.map(cellOf), 0.04);
  return <path class={css.mustplay} d={around} data-mustplay={String(cells)} />;
}

export function Dead({ at }: { at: Cell }) {
  const layout = useLayout();
  const centre = layout.centre(at);
  const dash = [-0.28, 0.28].map((x) => shift(centre, { x, y: 0 }));
  return (
    <g data-dead>
      <path class={css.dead} d={layout.hexagon(at, 0.94)} />
      <path class={css.dash} d={polyline(dash)} />
    </g>
  );
}

/** A stone that is yet to be played, with its number if it is one of several. */
export function Coming({ stone, number }: { stone: StoneMark; number?: number }) {
  const at = cellOf(stone.cell);
  const centre = useLayout().centre(at);
  return (
    <g class={classes(css.coming, skin.colour(stone.colour))} data-coming={stone.cell}>
      <Stone colour={stone.colour} at={at} kind="preview" />
      <circle class={css.rim} r="0.68" transform={`translate(${coordinates(centre)})`} />
      {number && <Label at={at} text={String(number)} />}
    </g>
  );
}

/** Links, the cells in which the mover must play, dead cells, and the moves that would follow. */
export function Proofs({ drawing }: { drawing: Drawing }) {
  const { links = [], mustplay = [], dead = [], sequel = [] } = drawing;
  return (
    <g>
      {dead.map((name) => (
        <Dead key={name} at={cellOf(name)} />
      ))}
      {mustplay.length > 0 && <Mustplay cells={mustplay} />}
      {links.map((link, index) => (
        <Link key={index} link={link} isBare={mustplay.length > 0} />
      ))}
      {drawing.areas?.map((cells) => (
        <Outlined key={String(cells)} move={String(cells)} kind="area" />
      ))}
      {sequel.map((stone, index) => (
        <Coming key={stone.cell} stone={stone} number={sequel[1] && index + 1} />
      ))}
    </g>
  );
}
