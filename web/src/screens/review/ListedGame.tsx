import { useEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../backend";
import type { ListedGame } from "../../backend/schema";
import { classes } from "../../classes";
import { findGame } from "../../games";
import { BoardPicture } from "../../games/BoardPicture";
import type { GameUi } from "../../games/game";
import { colourNames, Hues } from "../../games/Hues";
import { coloursAt, Tokens } from "../../games/Tokens";
import { isSite } from "../../place";
import { Link } from "../../router";
import { words } from "../../text";
import { botLevelOf, headline, playerName } from "../../text/names";
import { Badge } from "../../ui/Badge";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import { ago, GameRow } from "../GameRow";
import { SmallFace } from "../rating/Face";
import * as css from "./ListedGame.module.css";
import { playersByName } from "./replay";

/** Drawn once it nears the screen: a page of full boards is tens of thousands of shapes. */
export function Thumbnail({ game, board }: { game: GameUi; board: Board }) {
  const frame = useRef<HTMLSpanElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const watch = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: "300px" },
    );
    if (frame.current) watch.observe(frame.current);
    return () => watch.disconnect();
  }, []);
  return (
    <span ref={frame} class={classes(css.thumbnail, game.skin.theme)}>
      {isNear && <BoardPicture {...{ game, board }} />}
    </span>
  );
}

function playersOf({ players, names, winners }: ListedGame, game: GameUi, board: Board) {
  return players.length ? players : playersByName(names, Math.max(...game.owners(board)), winners);
}

/** One line that tells a game from the others in the list. */
export function summaryOf(listed: ListedGame): string {
  const [game, { board }, when] = [findGame(listed.game), listed, ago(listed.age_seconds)];
  if (!game || !board) return [listed.game, when].filter(Boolean).join(" · ");
  const players = playersOf(listed, game, board);
  const names = players.map((player) => playerName(players, player)).join(", ");
  const kind = `${game.words().name} ${game.review.describe(board)}`;
  return [kind, names, words().home.moves(listed.ply), when].join(" · ");
}

/** A game as it ended: its board, who won, and everyone in the colours that they held. */
export function ListedGameRow({ listed }: { listed: ListedGame }) {
  const t = words();
  const { id, board, names, winners, ply, age_seconds, hues = [] } = listed;
  const [game, to, moves] = [findGame(listed.game), `/g/${id}`, t.home.moves(ply)];
  if (listed.damaged) {
    return (
      <span class={flow.grow}>
        {t.review.damaged}
        <small>{ago(age_seconds)}</small>
      </span>
    );
  }
  if (!game || !board) {
    const bare = { to, game: listed.game, progress: moves, ageSeconds: age_seconds };
    return <GameRow {...bare} players={names} />;
  }
  const players = playersOf(listed, game, board);
  const tokensOf = (seat: number) => <Tokens game={game} colours={coloursAt(game, board, seat)} />;
  const coloursOf = (seat: number) =>
    coloursAt(game, board, seat).map(
      (colour) => colourNames(game.words().colours, hues)[colour - 1],
    );
  const [winner, ...tied] = winners;
  return (
    <Hues {...{ game, hues }}>
      <Link to={to}>
        <Thumbnail game={game} board={board} />
        <span class={flow.grow}>
          <strong>{game.words().name}</strong> {game.review.describe(board)}
          {winner && (
            <span class={css.winner}>
              {!tied.length && tokensOf(winner)}
              <bdi>{headline(players)}</bdi>
            </span>
          )}
          <span class={css.people}>
            {players.map((player) => (
              <span key={player.seat}>
                {tokensOf(player.seat)}
                <bdi>
                  <SmallFace level={botLevelOf(player)} />
                  {playerName(players, player)}
                </bdi>
                <span class={prose.spoken}>{`(${coloursOf(player.seat).join(", ")})`}</span>
              </span>
            ))}
          </span>
          {listed.offline && !isSite && <Badge hollow>{t.offline.played}</Badge>}
          <small>
            {[
              moves,
              listed.ending === "time" && t.clocks.onTime,
              listed.ending === "stopped" && t.result.stoppedShort,
              ago(age_seconds),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
      </Link>
    </Hues>
  );
}
