import { useMemo } from "preact/hooks";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import * as css from "./Confetti.module.css";

const PIECES = 36;

/** The winners' own stones or gems, falling over the table once. */
export function Confetti({ game, colours }: { game: GameUi; colours: number[] }) {
  return useMemo(
    () => (
      <div class={css.confetti}>
        {range(PIECES).map((index) => (
          <span
            key={index}
            style={{
              left: `${(100 * (index + Math.random())) / PIECES}%`,
              "--chance": Math.random(),
              "--drift": 2 * Math.random() - 1,
            }}
          >
            <game.Token colour={colours[index % colours.length] ?? 1} />
          </span>
        ))}
      </div>
    ),
    [],
  );
}
