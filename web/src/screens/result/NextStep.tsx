import { useMemo } from "preact/hooks";
import { findLearner } from "../../backend/learners";
import { asLearner } from "../../backend/marks";
import { allMarks } from "../../backend/marksKept";
import { playerOf } from "../../progress/games";
import { levelRating, nextSeat, strengthOn } from "../../progress/rating";
import { boardOf, fewestCells, idOf, placing, whyVoid } from "../../progress/results";
import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import { Unasked } from "../../ui/taps";
import type { InRoom } from "../inRoom";
import { areSeveral, learnerName } from "../learners/choice";
import { Challenge } from "../rating/Challenge";
import { Face } from "../rating/Face";
import * as offer from "../rating/offer.module.css";
import { ratingWords } from "../rating/words";
import { isStrong, useBots } from "../strongBots";
import * as css from "./NextStep.module.css";

/** So far below the weakest level, no game is even, and the lessons are offered. */
const OUTMATCHED = 300;

/** How a game against bots moved its player's rating, and the even game that could come next. */
export function NextStep({ game, view }: InRoom) {
  const [t, { levels: names, learn }] = [ratingWords(), words()];
  const { hasStrongBots } = useBots(game.name);
  const [played, players] = [boardOf(game, view), view.seats.length];
  const board = game.rating.boards.includes(played) ? played : game.rating.usual;
  const isSmall = view.ladder?.void === "small_board";
  const player = playerOf(view);
  const { games, now, opponent, fewest, seat } = useMemo(
    () =>
      asLearner(player, () => ({
        ...strengthOn(game, board),
        fewest: fewestCells(game.name, players),
        seat: nextSeat(game, board, players),
      })),
    [allMarks.value, player, board],
  );
  if (!findLearner(player)) return null;
  const at = games.findIndex(({ id }) => id === idOf(view));
  const [before, after] = [games[at - 1]?.rating, games[at]?.rating];
  const excuse = !after && whyVoid(view);
  const moved =
    after &&
    (before ? t.moved(after, after - before) : t.first(after, game.words().rating.board(board)));
  const isFewest = view.ladder?.cells_left === fewest;
  // A first game that is lost sets a record too, but is nothing to praise.
  const isRecord = after && isFewest && (before || view.ladder?.won);
  const isOutmatched =
    !view.ladder?.won && now && now < levelRating(game, board, "beginner") - OUTMATCHED;
  const isOffered = !isOutmatched && (hasStrongBots || !isStrong(opponent));
  const isLast = after && players > 2 && view.players.some((one) => one.mine && one.resigned);
  const advice = isLast ? t.resigned : isOutmatched ? t.practise : isOffered && t.tryEven;
  return (
    <Unasked class={css.nextStep}>
      <Face level={opponent} />
      <p class={flow.grow}>
        {areSeveral() && <bdi class={offer.player}>{learnerName(player)}</bdi>}
        <strong>{moved || t.unrated}</strong>{" "}
        {(isSmall && game.words().unratedBoard) ||
          (excuse ? t.voids[excuse] : isRecord ? t.record : advice)}
      </p>
      {isOffered ? (
        <Challenge
          {...{ game, players, player }}
          level={opponent}
          options={board === played && !isSmall ? view.options : game.rating.optionsFor(board)}
          seat={board === played ? (placing(view).seat % players) + 1 : seat}
          primary={view.ladder?.won}
        >
          <span class={offer.level}>{t.playLevel(names[opponent])}</span>
        </Challenge>
      ) : (
        <LinkButton to={`/${isOutmatched ? "learn" : "rating"}/${game.name}`}>
          {isOutmatched ? learn.title : t.title}
        </LinkButton>
      )}
    </Unasked>
  );
}
