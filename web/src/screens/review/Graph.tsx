import { useRef } from "preact/hooks";
import type { Outlook, Replay } from "../../backend/schema";
import { coachOf } from "../../games/coaches";
import type { GameUi } from "../../games/game";
import * as css from "./Graph.module.css";
import { reviewWords } from "./words";

const [WIDTH, HEIGHT] = [300, 60];

interface Props {
  game: GameUi;
  replay: Replay;
  outlooks: (Outlook | undefined)[];
  /** The numbers of the moves that mattered. */
  marked: number[];
  ply: number;
  onPly(ply: number): void;
}

/** Who was ahead. It is also the slider that steps through the game. */
export function Graph({ game, replay, outlooks, marked, ply, onPly }: Props) {
  const t = reviewWords();
  const plyWhenTouched = useRef(ply);
  const plies = replay.steps.length;
  const x = (at: number) => (WIDTH * at) / Math.max(1, plies);
  const coach = coachOf(game);
  const plot = { replay, outlooks, ply, x, width: WIDTH, height: HEIGHT };
  return (
    <div class={css.graph}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class={css.axis} d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <coach.Plot {...plot} />
        {marked.map((move) => (
          <path key={move} class={css.turning} d={`M${x(move)} ${HEIGHT}v-4`} />
        ))}
        <path class={css.now} d={`M${x(ply)} 0V${HEIGHT}`} />
      </svg>
      {coach.PlotOverlay && <coach.PlotOverlay {...plot} />}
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
