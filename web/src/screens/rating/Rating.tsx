import { useState } from "preact/hooks";
import type { Level } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { latestBoard, levelRating, nextSeat, strengthOn } from "../../progress/rating";
import { beaten, fewestCells, levels } from "../../progress/results";
import { words } from "../../text";
import { SelectField } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { EnginesTrouble } from "../../ui/ownEngines";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { wayToLearn } from "../learn/syllabus";
import { LearnerButton } from "../learners/LearnerButton";
import { PlayerCount } from "../setup/options";
import { isStrong, useBots } from "../strongBots";
import { Challenge } from "./Challenge";
import { Face } from "./Face";
import { History } from "./History";
import * as css from "./Rating.module.css";
import { ratingWords } from "./words";

/** Until so many games, the page says that a rating is still moving fast. */
const SETTLED = 5;

function Records({ game }: { game: GameUi }) {
  return (
    <section class={flow.card}>
      <h2>{ratingWords().fewest}</h2>
      <dl class={css.records}>
        {game.setup.seatCounts.map((players) => (
          <div key={players}>
            <dt>{game.words().rating.board(players)}</dt>
            <dd>{fewestCells(game.name, players) ?? "–"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** My rating on one board, the even game, and the eight levels as opponents. */
export function Rating({ game }: { game: GameUi }) {
  const [t, { levels: names }] = [ratingWords(), words()];
  const own = game.words().rating;
  const { hasStrongBots } = useBots(game.name);
  const [chosen, choose] = useState<number>();
  const board = chosen ?? latestBoard(game);
  const { games, now, opponent } = strengthOn(game, board);
  const [onlyCount = board, otherCount] = game.setup.seatCounts;
  const players = otherCount ? board : onlyCount;
  const seat = nextSeat(game, board, players);
  const options = game.rating.optionsFor(board);
  const done = beaten(game.name);
  const canPlay = (level: Level) => hasStrongBots || !isStrong(level);
  return (
    <Page title={t.of(game.words().name)} up={wayToLearn(game)}>
      <LearnerButton />
      <div class={flow.columns}>
        <div class={flow.stack}>
          <section class={flow.card}>
            {otherCount ? (
              <PlayerCount game={game} label={t.table} value={board} onChange={choose} />
            ) : (
              <SelectField
                label={t.board}
                value={board}
                options={game.rating.boards.map((one) => [one, own.board(one)] as const)}
                onChange={choose}
              />
            )}
            <div role="status">
              <h2 class={now ? css.now : undefined}>
                {now && <span class={prose.spoken}>{t.title} </span>}
                {now ?? t.none}
              </h2>
              {games.length < SETTLED && <p class={prose.aside}>{now ? t.settling : t.begin}</p>}
            </div>
            <div class={css.next}>
              <Face level={opponent} />
              <p>
                <strong>{(now ? t.even : t.nextUp)(names[opponent])}</strong>{" "}
                <small>{seat > 1 ? t.moveLater(seat) : t.moveFirst}</small>
              </p>
              {canPlay(opponent) && (
                <Challenge {...{ game, options, players, seat }} level={opponent} primary>
                  {t.playLevel(names[opponent])}
                </Challenge>
              )}
            </div>
            {now && <History {...{ game, board, games, opponent }} />}
            <p class={prose.aside}>{own.rule}</p>
          </section>
          <EnginesTrouble />
          {game.table.tally && <Records game={game} />}
        </div>
        <ol class={css.levels}>
          {levels().map((level) => (
            <li key={level} class={flow.card} data-level={level}>
              <Face level={level} />
              <div class={flow.grow}>
                <h2>
                  {names[level]} <small>{levelRating(game, board, level)}</small>
                </h2>
                {done.includes(level) ? (
                  <small class={css.beaten}>
                    <Icon name="check" />
                    {t.isBeaten}
                  </small>
                ) : (
                  <small>{t.characters[level]}</small>
                )}
              </div>
              {canPlay(level) && (
                <Challenge {...{ game, level, options, players, seat }}>
                  {t.play}
                  <span class={prose.spoken}> {names[level]}</span>
                </Challenge>
              )}
            </li>
          ))}
        </ol>
      </div>
    </Page>
  );
}
