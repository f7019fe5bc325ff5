import { useEffect } from "preact/hooks";
import type { LadderView } from "../../backend/schema";
import { fewestCells, judged, levels, nextOpponent, noteResult } from "../../progress/ladder";
import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import { Unasked } from "../../ui/taps";
import type { InRoom } from "../inRoom";
import { Challenge } from "../ladder/Challenge";
import { Face } from "../ladder/Face";
import { isStrong, useBots } from "../strongBots";
import * as css from "./NextStep.module.css";

/** Notes a game against bots on my ladder, and offers the next opponent or the lessons. */
export function NextStep({ game, view, ...props }: InRoom & { result: LadderView }) {
  const result = judged(props.result, view);
  const { ladder: t, levels: names } = words();
  const { hasStrongBots } = useBots(game.name);
  const { level, won, cells_left } = result;
  const players = view.seats.length;
  useEffect(() => noteResult(game.name, players, result), [view.game_id]);

  const next = nextOpponent(game.name);
  const isBelow = next && levels().indexOf(next) < levels().indexOf(level);
  const opponent = (won ? !result.void : isBelow) && next;
  const isOffered = opponent && (hasStrongBots || !isStrong(opponent));
  const isRecord = !result.void && cells_left === fewestCells(game.name, players);
  const verdict = won
    ? result.void
      ? t.voids[result.void]
      : t.youBeat(names[level])
    : isOffered
      ? t.stepDown
      : t.practise;
  return (
    <Unasked class={css.nextStep}>
      <Face level={isOffered && !won ? opponent : level} />
      <p class={flow.grow}>{isRecord ? `${verdict} ${t.record}` : verdict}</p>
      {isOffered ? (
        <Challenge
          {...{ game, players }}
          level={opponent}
          primary={won}
          options={result.void === "small_board" ? {} : view.options}
        >
          {t.playLevel(names[opponent])}
        </Challenge>
      ) : (
        <LinkButton to={`/${won ? "ladder" : "learn"}/${game.name}`}>
          {won ? t.title : words().learn.title}
        </LinkButton>
      )}
    </Unasked>
  );
}
