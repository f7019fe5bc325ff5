import { centroid, coordinates, FLAT, polyline, shift } from "../../../board/layout";
import * as drawn from "../../../board/Marks.module.css";
import { Picture } from "../../../board/Picture";
import { range } from "../../../lists";
import * as css from "./BridgePicture.module.css";
import { BRIDGE } from "./facts";

/** The line between a bridge's centres, which with `isMeasured` is marked off in radii. */
export function BridgePicture({ isMeasured }: { isMeasured: boolean }) {
  const { ends, flanks, radii } = BRIDGE;
  const [from, to] = [FLAT.centre(ends[0]), FLAT.centre(ends[1])];
  const points = range(radii + 1).map((n) => shift(from, shift(to, from, -1), n / radii));
  return (
    <Picture box={FLAT.box([...ends, ...flanks], 1.1)}>
      <g class={css.bridge}>
        <path class={css.flanks} d={flanks.map((cell) => FLAT.hexagon(cell)).join("")} />
        <path class={css.ends} d={ends.map((cell) => FLAT.hexagon(cell)).join("")} />
        <path class={css.ruler} d={polyline([from, to])} />
        {(isMeasured ? points : [from, to]).map(({ x, y }) => (
          <circle key={x} class={css.ruler} cx={x} cy={y} r="0.07" />
        ))}
        {(isMeasured ? points.slice(1) : []).map((point, index) => {
          const middle = shift(centroid([point, points[index] ?? point]), { x: 0.2, y: -0.25 });
          return (
            <text
              key={point.x}
              class={drawn.label}
              transform={`translate(${coordinates(middle)}) scale(.025)`}
            >
              {index + 1}
            </text>
          );
        })}
      </g>
    </Picture>
  );
}
