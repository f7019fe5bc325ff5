import type { ColourCells } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import { coordinates, FLAT, polyline, shift } from "../../board/layout";
import { skin } from "./skin";

/** An arrow along the cells. */
export function Route({ colour, cells }: ColourCells) {
  const points = cells.map((cell) => FLAT.centre(cellOf(cell)));
  const [from, to] = points.slice(-2);
  if (!from || !to) return null;
  const { x, y } = shift(to, from, -1);
  const head = `translate(${coordinates(to)}) rotate(${(Math.atan2(y, x) * 180) / Math.PI})`;
  return (
    <g class={skin.colour(colour)} fill="none" stroke-linecap="round" stroke-linejoin="round">
      {["var(--sunk)", "var(--pale)"].map((stroke, layer) => (
        <g key={stroke} stroke={stroke} stroke-width={layer ? 0.5 : 1}>
          <path d={polyline(points)} />
          <path d="M-1-1 0 0-1 1" transform={head} />
        </g>
      ))}
    </g>
  );
}
