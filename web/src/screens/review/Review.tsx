import { useMemo, useRef, useState } from "preact/hooks";
import { type Format, useBackend } from "../../backend";
import type { MoveTime, Replay } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { nameOf } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import type { Point } from "../../board/layout";
import { Marks, Outlined } from "../../board/Marks";
import { Viewport } from "../../board/Viewport";
import { classes } from "../../classes";
import { describe } from "../../games/effects";
import type { GameUi } from "../../games/game";
import { coloursAt, Tokens } from "../../games/Tokens";
import { isSite } from "../../place";
import { cameFrom, current, go } from "../../router";
import { words } from "../../text";
import { clockFace } from "../../text/time";
import { IconButton, IconLink, LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Delay } from "../../ui/Delay";
import { useHasServer } from "../../ui/NeedsServer";
import { Bar, useTitle, type WayUp } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { isSecondTap } from "../../ui/taps";
import { gameAddress } from "../analysis/addresses";
import { tableOf } from "../dress";
import { useReviewLink } from "../reviewLink";
import { useAnalyses } from "./analyses";
import { Export } from "./Export";
import { Certainty, TurningPoints, Verdict } from "./Findings";
import { Graph } from "./Graph";
import { Loaded } from "./Loaded";
import { PlayOn, sparringLevel } from "./PlayOn";
import * as css from "./Review.module.css";
import { RoomNews } from "./RoomNews";
import { boardAt, moverAt, retryAddress, seatNameIn, slipsOf, turningPoints } from "./replay";
import { useShownMove } from "./shownMove";

function ExportGame({
  id,
  ply,
  ...props
}: {
  id: string;
  game: GameUi;
  ply: number;
  onClose(): void;
}) {
  const backend = useBackend();
  const link = useReviewLink(id)?.concat(current().search) ?? "";
  const exportAs = (format: Format) =>
    backend.games.export(id, format, format === "svg" ? ply : undefined);
  return <Export {...props} {...{ link, exportAs }} linkLabel={words().review.link} />;
}

function MoveTimeLine({ spent, left }: MoveTime) {
  const t = words().clocks;
  const parts = [
    typeof spent === "number" && t.took(clockFace(Math.round(spent))),
    typeof left === "number" && t.left(clockFace(Math.ceil(left))),
  ];
  return <p class={prose.aside}>{parts.filter(Boolean).join(" · ")}</p>;
}

function Study({ id, game, replay }: { id: string; game: GameUi; replay: Replay }) {
  const t = words().review;
  const [{ review }, { steps, room }] = [game, replay];
  const { layout, ...look } = game.useLook(replay.end, "review");
  const [ply, setPly] = useShownMove(steps.length);
  const [exporting, setExporting] = useState(false);
  const hasServer = useHasServer();
  const time = replay.times[ply - 1];
  const camera = useMemo(() => new Camera(), []);
  const board = useMemo(() => boardAt(game, replay, ply), [ply]);
  const { analyses, failure, lookAt } = useAnalyses(id, steps.length, ply);
  const slips = slipsOf(game, replay, analyses);
  const points = turningPoints(replay, slips);

  // The marks on the board are about one choice: the last move if it was a slip, or else the next.
  const slip = slips.find(({ move }) => move === ply);
  const choice = slip ? ply - 1 : ply;
  lookAt(choice);
  const [analysis, step] = [analyses[choice], steps[choice]];
  const { winning = [], best } = analysis ?? {};
  const losing = (analysis?.losing ?? []).filter((cell) => !slip || cell !== step?.move);
  const isWorthNaming = !step || slips.some(({ move }) => move === choice + 1);
  const better = best && isWorthNaming && !losing.includes(best) ? best : null;

  const to = (wanted: number) => () => setPly(wanted);
  const ownerOf = (colour: number) => seatNameIn(replay, game.owners(replay.end)[colour - 1] ?? 1);
  const choosing = step?.colour ?? board.colour ?? 1;
  const chooser = step ? moverAt(replay, choice).name : ownerOf(choosing);
  const resignations = points.filter(({ move, proved }) => move === ply && proved === undefined);

  const findings = useRef<HTMLDivElement>(null);
  /** What is said of a turning point stands above the list. */
  function openPoint(move: number) {
    setPly(move);
    findings.current?.scrollTo({ top: 0 });
  }

  /** A tap takes the position to the analysis board, with its move if it is one. */
  function tryOut(at: Point) {
    const [cell, { hasCell, moveAt }] = [layout.cellAt(at), game.analysis];
    if (hasCell(board, cell) && !isSecondTap())
      go(gameAddress(id, ply, moveAt?.(board, nameOf(cell))));
  }

  const isFromRoom = room && cameFrom() !== "/games";
  const up: WayUp = isFromRoom ? [`/r/${room}`, t.backToRoom] : ["/games", t.myGames];
  useTitle(t.title);

  return (
    <main class={classes(tableOf(game), css.review)}>
      <Bar
        title={t.title}
        up={cameFrom().startsWith("/group/") ? [cameFrom(), words().groups.back] : up}
      >
        {look.buttons}
        <IconLink to={gameAddress(id, ply)} icon="tree" label={words().analysis.title} />
        <IconButton icon="share" label={t.export} onClick={() => setExporting(true)} />
      </Bar>
      <ul class={classes(frame.lead, css.legend)}>
        {replay.players
          .filter(({ main }) => main)
          .map(({ seat }) => (
            <li key={seat}>
              <Tokens game={game} colours={coloursAt(game, replay.end, seat)} />
              <bdi>{seatNameIn(replay, seat)}</bdi>
            </li>
          ))}
      </ul>
      <div class={frame.stage}>
        <Viewport
          camera={camera}
          layout={layout}
          bounds={game.bounds(board, layout)}
          label={t.at(ply, steps.length)}
          onPress={(at) => ({ tap: () => tryOut(at) })}
          keys={{
            ...look.keys,
            ArrowLeft: to(ply - 1),
            ArrowRight: to(ply + 1),
            Home: to(0),
            End: to(steps.length),
          }}
          above={
            <>
              {step?.cells && <Outlined move={step.cells} kind="played" />}
              {better && review.coversCells(better) && (
                <g class={game.skin.colour(choosing)}>
                  <review.Ghost move={better} colour={choosing} />
                  <Outlined move={better} kind="better" />
                </g>
              )}
              <Marks cells={{ winning, losing }} />
            </>
          }
        >
          <game.Board board={board} numbered />
        </Viewport>
        <div class={frame.notices} aria-live="polite">
          <Delay />
          {room && <RoomNews code={room} />}
        </div>
      </div>
      <div class={frame.panel} data-panel>
        <Graph {...{ game, replay, analyses, points, ply }} onPly={setPly} />
        <div class={css.stepper} data-repeats>
          <IconButton icon="first" label={t.first} onClick={to(0)} />
          <IconButton icon="back" label={t.previous} onClick={to(ply - 1)} />
          <span>{t.at(ply, steps.length)}</span>
          <IconButton icon="forward" label={t.next} onClick={to(ply + 1)} />
          <IconButton icon="last" label={t.last} onClick={to(steps.length)} />
        </div>
        <div class={css.findings} ref={findings}>
          <div role="status">
            <Verdict {...{ game, replay, failure, ply }} analysis={analyses[ply]} />
            {resignations.map(({ text }) => (
              <p key={text}>{text}</p>
            ))}
            {step && (
              <p class={css.key}>
                {slip?.text ?? (
                  <review.NextMove player={moverAt(replay, ply).name} move={step.move} />
                )}
                {slip && <Certainty proved={slip.proved} />}
                {analysis?.hint === step.move && ` ${t.wasHint}`}
              </p>
            )}
            {better && (
              <p class={classes(css.key, css.better, game.skin.colour(choosing))}>
                {step ? t.better : t.best}: {review.nameOf(better) && `${review.nameOf(better)} · `}
                {describe(game, analysis?.reasons ?? [], ownerOf)}
              </p>
            )}
          </div>
          {time && <MoveTimeLine {...time} />}
          {replay.annotated && (
            <LinkButton to={gameAddress(id, ply)}>{words().analysis.seeNotes}</LinkButton>
          )}
          {winning.length + losing.length > 0 && (
            <p class={prose.aside}>
              {slip ? t.choicesThen : t.choicesNow(chooser)} {t.legend}{" "}
              {Boolean(analysis?.rounds_left) && t.proving}
            </p>
          )}
          <TurningPoints {...{ id, points, analyses, failure, ply }} onPly={openPoint} />
          <div class={buttons.actions}>
            {slip?.isMine && <LinkButton to={retryAddress(id, choice, [])}>{t.retry}</LinkButton>}
            {slip && !slip.isMine && (
              <PlayOn {...{ game, replay }} ply={choice}>
                {t.retry}
              </PlayOn>
            )}
            {board.colour !== null && <PlayOn {...{ game, replay, ply }}>{t.playOn}</PlayOn>}
          </div>
          {board.colour !== null && (
            <p class={prose.aside}>
              {t.playOnAs(ownerOf(board.colour), words().levels[sparringLevel(replay, hasServer)])}
            </p>
          )}
          {replay.offline && !isSite && <p class={prose.aside}>{words().offline.played}</p>}
          {room && <LinkButton to={`/r/${room}`}>{t.toRoom}</LinkButton>}
        </div>
      </div>
      {exporting && <ExportGame {...{ id, game, ply }} onClose={() => setExporting(false)} />}
    </main>
  );
}

export function Review({ id }: { id: string }) {
  return <Loaded id={id}>{(game, replay) => <Study {...{ id, game, replay }} />}</Loaded>;
}
