import { useRef } from "preact/hooks";
import type { Analysis, Replay } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import * as css from "./Graph.module.css";
import type { TurningPoint } from "./replay";

const [WIDTH, HEIGHT] = [300, 60];

interface Props {
  game: GameUi;
  replay: Replay;
  analyses: (Analysis | undefined)[];
  points: TurningPoint[];
  ply: number;
  onPly(ply: number): void;
}

/** Who was ahead. It is also the slider that steps through the game. */
export function Graph({ game, replay, analyses, points, ply, onPly }: Props) {
  const t = words().review;
  const plyWhenTouched = useRef(ply);
  const plies = replay.steps.length;
  const x = (at: number) => (WIDTH * at) / Math.max(1, plies);
  const { review } = game;
  const plot = { replay, analyses, ply, x, width: WIDTH, height: HEIGHT };
  return (
    <div class={css.graph}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class={css.axis} d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <review.Plot {...plot} />
        {points.map((point) => (
          <path
            key={`${point.move} ${point.text}`}
            class={css.turning}
            d={`M${x(point.move)} ${HEIGHT}v-4`}
          />
        ))}
        <path class={css.now} d={`M${x(ply)} 0V${HEIGHT}`} />
      </svg>
      {review.PlotOverlay && <review.PlotOverlay {...plot} />}
      <input
        type="range"
        aria-label={t.move}
        aria-valuetext={t.at(ply, plies)}
        max={plies}
        value={ply}
        onInput={(event) => onPly(Number(event.currentTarget.value))}
        onPointerDown={() => {
          plyWhenTouched.current = ply;
        }}
        // The finger was scrolling.
        onPointerCancel={() => onPly(plyWhenTouched.current)}
      />
    </div>
  );
}
