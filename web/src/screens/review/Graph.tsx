import type { Analysis, Replay } from "../../backend/schema";
import { range } from "../../board/cells";
import { polyline } from "../../board/layout";
import { Gem } from "../../board/prism/Gem";
import { words } from "../../text";
import type { TurningPoint } from "./replay";

const [WIDTH, HEIGHT] = [300, 60];

interface Props {
  replay: Replay;
  analyses: (Analysis | undefined)[];
  points: TurningPoint[];
  ply: number;
  onPly(ply: number): void;
}

/** Who was ahead. It is also the slider that steps through the game. */
export function Graph({ replay, analyses, points, ply, onPly }: Props) {
  const t = words().review;
  const plies = replay.steps.length;
  const x = (at: number) => (WIDTH * at) / Math.max(1, plies);
  const leads = analyses.flatMap((one) => one?.standings ?? []);
  const reach = Math.max(5, ...leads.map(Math.abs));

  // A bar is solid where the winner is proved, and pale where it is an estimate.
  const bars = range(plies + 1).map((at) => {
    const { standings: [first = 0.5] = [], proved } = analyses[at] ?? {};
    const height = Math.abs(first - 0.5) * HEIGHT;
    const side = replay.end.game === "hex" ? replay.end.owners.indexOf(first > 0.5 ? 1 : 2) + 1 : 1;
    return (
      <rect
        key={at}
        class={`side-${side} ${proved ? "proved" : "estimated"}`}
        x={x(at - 0.45)}
        y={HEIGHT / 2 - (first > 0.5 ? height : 0)}
        width={x(0.9)}
        height={height}
      />
    );
  });
  const lines = range(analyses.find(Boolean)?.standings.length ?? 0).map((seat) => {
    const course = analyses.flatMap((one, at) =>
      one ? [{ x: x(at), y: (HEIGHT / 2) * (1 - (one.standings[seat] ?? 0) / reach) }] : [],
    );
    return <path key={seat} class={`course colour-${seat + 1}`} d={polyline(course)} />;
  });

  return (
    <div class="graph">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="axis" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        {replay.game === "hex" ? bars : lines}
        {points.map((point) => (
          <path key={point.ply} class="turning" d={`M${x(point.ply + 0.5)} ${HEIGHT}v-4`} />
        ))}
        <path class="now" d={`M${x(ply)} 0V${HEIGHT}`} />
      </svg>
      {replay.game === "prism" && (
        <svg class="course-marks" aria-hidden="true">
          {analyses[ply]?.standings.map((lead, seat) => (
            <svg
              key={seat}
              aria-hidden="true"
              x={`${(100 * x(ply)) / WIDTH}%`}
              y={`${50 * (1 - lead / reach)}%`}
            >
              <g transform="scale(8)">
                <Gem colour={seat + 1} cells={[[0, 0]]} />
              </g>
            </svg>
          ))}
        </svg>
      )}
      <input
        type="range"
        aria-label={t.move}
        aria-valuetext={t.at(ply, plies)}
        max={plies}
        value={ply}
        onInput={(event) => onPly(Number(event.currentTarget.value))}
      />
    </div>
  );
}
