import type { Level } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { levelRating, type RatedGame } from "../../progress/rating";
import { levels } from "../../progress/results";
import { words } from "../../text";
import { Fold } from "../../ui/Fold";
import * as css from "./History.module.css";
import { ratingWords } from "./words";

/** Fewer than are kept, since a rating that is worked out afresh swings over its first games. */
const MOST_SHOWN = 60;
/** The Elo points above the highest point and below the lowest. */
const MARGIN = 120;
/** The least distance between two levels' names, in hundredths of the graph's height. */
const NAME_HEIGHT = 13;

interface Props {
  game: GameUi;
  board: number;
  /** At least one. */
  games: RatedGame[];
  opponent: Level;
}

/** My rating game by game, across a line for each level that it came near. */
function Curve({ game, board, games, opponent }: Props) {
  const [t, { levels: names }] = [ratingWords(), words()];
  const ratings = games.map(({ rating }) => rating);
  const span = [...ratings, levelRating(game, board, opponent)];
  const [low, high] = [Math.min(...span) - MARGIN, Math.max(...span) + MARGIN];
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const heightOf = (level: Level) => y(levelRating(game, board, level));
  const named = [opponent];
  for (const level of levels()) {
    const taken = [-NAME_HEIGHT / 2, 100 + NAME_HEIGHT / 2, ...named.map(heightOf)];
    const isClear = taken.every((other) => Math.abs(other - heightOf(level)) >= NAME_HEIGHT);
    if (isClear && Math.abs(heightOf(level) - 50) < 50) named.push(level);
  }
  const points = ratings.map((rating, at) => `${(100 * at) / (ratings.length - 1)} ${y(rating)}`);
  const [first = 0, last = 0] = [ratings[0], ratings.at(-1)];
  const path = `M${points.join("L")}`;
  return (
    <div class={css.curve} role="img" aria-label={t.graph(games.length, first, last)}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class={css.area} d={`${path}V100H0z`} />
        <path class={css.level} d={named.map((level) => `M0 ${heightOf(level)}H100`).join("")} />
        <path d={path} />
        <path class={css.dot} d={`M100 ${y(last)}h0`} />
      </svg>
      <div>
        {named.map((level) => (
          <small key={level} style={{ top: `${heightOf(level)}%` }}>
            {names[level]}
          </small>
        ))}
      </div>
    </div>
  );
}

function Row({ rivals, rating }: RatedGame) {
  const [t, { levels: names, result }] = [ratingWords(), words()];
  const met = levels().filter((_, index) => rivals.some(({ level }) => level === index));
  const place = 1 + rivals.filter(({ score }) => score === 0).length;
  const isTied = rivals.some(({ score }) => score === 0.5);
  const duel = place > 1 ? t.lost : t.won;
  return (
    <tr>
      <td>{met.map((level) => names[level]).join(", ")}</td>
      <td>{rivals.length > 1 || isTied ? result.rank(place, isTied) : duel}</td>
      <td>{rating}</td>
    </tr>
  );
}

/** The graph of my latest games, and the same as a table, the newest first. */
export function History(props: Props) {
  const t = ratingWords();
  const games = props.games.slice(-MOST_SHOWN);
  return (
    <>
      {games.length > 1 && <Curve {...props} games={games} />}
      <Fold title={t.history}>
        <table class={css.games}>
          <tr>
            {[t.against, t.result, t.title].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
          {[...games].reverse().map((one) => (
            <Row key={one.id} {...one} />
          ))}
        </table>
      </Fold>
    </>
  );
}
