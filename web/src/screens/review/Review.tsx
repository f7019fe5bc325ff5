import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../backend/schema";
import * as frame from "../../board/frame.module.css";
import { useKeys } from "../../board/keys";
import { classes } from "../../classes";
import { coachOf } from "../../games/coaches";
import type { GameUi } from "../../games/game";
import { coloursAt, Tokens } from "../../games/Tokens";
import { isSite } from "../../place";
import { cameFrom } from "../../router";
import { words } from "../../text";
import { botLevelOf } from "../../text/names";
import { IconButton, IconLink, LinkButton } from "../../ui/Button";
import { Delay } from "../../ui/Delay";
import { Bar, useTitle, type WayUp } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { gameAddress } from "../analysis/addresses";
import { tableOf } from "../dress";
import { SmallFace } from "../rating/Face";
import { ExportGame } from "./ExportGame";
import { Facts, Moments, Standing, Why } from "./Findings";
import { Graph } from "./Graph";
import { Loaded } from "./Loaded";
import { PlayOn, Sparring } from "./PlayOn";
import * as css from "./Review.module.css";
import { ReviewBoard } from "./ReviewBoard";
import { RoomNews } from "./RoomNews";
import { boardAt, movesTo, mySeat, seatNameIn } from "./replay";
import { useReview } from "./useReview";
import { reviewWords } from "./words";

function Study({ id, game, replay }: { id: string; game: GameUi; replay: Replay }) {
  const [t, own] = [words().review, reviewWords()];
  const [{ steps, room }, { me }] = [replay, words().names];
  const { layout, keys, buttons } = game.useLook(replay.end, "review");
  const review = useReview(replay);
  const { ply, setPly, slip, moments, outlooks } = review;
  const [exporting, setExporting] = useState(false);
  const board = useMemo(() => boardAt(game, replay, ply), [ply]);
  const to = (wanted: number) => () => setPly(wanted);
  useKeys({ ArrowLeft: to(ply - 1), ArrowRight: to(ply + 1), Home: to(0), End: to(steps.length) });

  const isFromRoom = room && cameFrom() !== "/games";
  const up: WayUp = isFromRoom ? [`/r/${room}`, t.backToRoom] : ["/games", t.myGames];
  useTitle(t.title);
  const mover = board.colour && game.owners(replay.end)[board.colour - 1];

  return (
    <main class={classes(tableOf(game), css.review)}>
      <Bar
        title={t.title}
        up={cameFrom().startsWith("/group/") ? [cameFrom(), words().groups.back] : up}
      >
        {buttons}
        <IconLink to={gameAddress(id, ply)} icon="tree" label={words().analysis.title} />
        <IconButton icon="share" label={t.export} onClick={() => setExporting(true)} />
      </Bar>
      <ul class={classes(frame.lead, css.legend)}>
        {replay.players
          .filter(({ main }) => main)
          .map((player) => [player.seat, botLevelOf(player)] as const)
          .map(([seat, level]) => (
            <li key={seat}>
              <Tokens game={game} colours={coloursAt(game, replay.end, seat)} />
              <bdi>
                <SmallFace level={level} />
                {seatNameIn(replay, seat)}
              </bdi>
              {seat === mySeat(replay) && seatNameIn(replay, seat) !== me && `(${me})`}
            </li>
          ))}
      </ul>
      <div class={classes(frame.stage, css.stage)}>
        <ReviewBoard {...{ id, game, replay, review, board, layout, keys }} />
        <div class={frame.notices} aria-live="polite">
          <Delay />
          {room && <RoomNews code={room} />}
        </div>
      </div>
      <div class={frame.panel} data-panel>
        <div class={css.stepper} data-repeats>
          <Graph
            {...{ game, replay, outlooks, ply }}
            marked={moments.map(({ move }) => move)}
            onPly={setPly}
          />
          <IconButton icon="first" label={t.first} onClick={to(0)} />
          <IconButton icon="back" label={t.previous} onClick={to(ply - 1)} />
          <span>
            <span class={css.caption}>{own.graph} · </span>
            {own.at(ply, steps.length)}
          </span>
          <IconButton icon="forward" label={t.next} onClick={to(ply + 1)} />
          <IconButton icon="last" label={t.last} onClick={to(steps.length)} />
        </div>
        <div class={classes(css.notes, coachOf(game).note && css.noted)}>
          <Moments {...{ replay, review }} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
          <div key={slip?.move} class={css.findings} tabIndex={0}>
            {slip ? (
              <Why {...{ id, game, replay, review, slip }} />
            ) : (
              <Standing {...{ game, replay, review }} />
            )}
            <Facts {...{ game, replay, ply }} />
            {replay.annotated && (
              <LinkButton to={gameAddress(id, ply)}>{words().analysis.seeNotes}</LinkButton>
            )}
            {!slip && mover && <Sparring replay={replay} seat={mover} />}
            <p class={prose.aside}>{`${game.words().name} ${game.review.describe(replay.end)}`}</p>
            {replay.offline && !isSite && <p class={prose.aside}>{words().offline.played}</p>}
            {room && <LinkButton to={`/r/${room}`}>{t.toRoom}</LinkButton>}
          </div>
          {/* It is at the foot, where the findings cannot move it as they arrive. */}
          {!slip && mover && (
            <PlayOn {...{ game, replay }} moves={movesTo(replay, ply)} seat={mover} />
          )}
        </div>
      </div>
      {exporting && <ExportGame {...{ id, game, ply }} onClose={() => setExporting(false)} />}
    </main>
  );
}

export function Review({ id }: { id: string }) {
  return <Loaded id={id}>{(game, replay) => <Study {...{ id, game, replay }} />}</Loaded>;
}
