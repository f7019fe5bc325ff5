import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { beaten, fewestCells, levels, nextOpponent } from "../../progress/ladder";
import { stored } from "../../stored";
import { words } from "../../text";
import { Badge } from "../../ui/Badge";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { NeedsServer } from "../../ui/NeedsServer";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { wayToLearn } from "../learn/syllabus";
import { PlayerCount } from "../setup/options";
import { isStrong, useBots } from "../strongBots";
import { Challenge } from "./Challenge";
import { Face } from "./Face";
import * as css from "./Ladder.module.css";

const chosenPlayers = stored<number>("ladder.players", 0);

function Records({ game }: { game: GameUi }) {
  const t = words().ladder;
  return (
    <section class={flow.card}>
      <h2>{t.fewest}</h2>
      <dl class={css.records}>
        {game.setup.seatCounts.map((players) => (
          <div key={players}>
            <dt>{t.players(players)}</dt>
            <dd>{fewestCells(game.name, players) ?? "–"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The eight levels as opponents, weakest first. */
export function Ladder({ game }: { game: GameUi }) {
  const { ladder: t, levels: names } = words();
  const { seatCounts, defaults } = game.setup;
  const { hasStrongBots } = useBots(game.name);
  const [done, next] = [beaten(game.name), nextOpponent(game.name)];
  const players =
    seatCounts.find((count) => count === chosenPlayers.value) ?? defaults.seats.length;
  return (
    <Page title={t.of(game.words().name)} up={wayToLearn(game)}>
      <p>{`${t.beaten(done.length, levels().length)}. ${game.words().ladderRule}`}</p>
      <PlayerCount
        game={game}
        label={t.table}
        value={players}
        onChange={(count) => {
          chosenPlayers.value = count;
        }}
      />
      <ol class={css.rungs}>
        {levels().map((level) => (
          <li key={level} class={classes(flow.card, level === next && css.next)} data-level={level}>
            <Face level={level} />
            <div class={flow.grow}>
              {level === next && <Badge>{t.tryNext}</Badge>}
              <h2>{names[level]}</h2>
              {done.includes(level) ? (
                <small class={css.beaten}>
                  <Icon name="check" />
                  {t.isBeaten}
                </small>
              ) : (
                <small>{t.characters[level]}</small>
              )}
            </div>
            {(hasStrongBots || !isStrong(level)) && (
              <Challenge {...{ game, level, players }} primary={level === next}>
                {t.play}
                <span class={prose.spoken}> {names[level]}</span>
              </Challenge>
            )}
          </li>
        ))}
      </ol>
      <NeedsServer to="strongBots" />
      {game.table.tally && <Records game={game} />}
    </Page>
  );
}
