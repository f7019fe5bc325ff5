import { useMemo, useState } from "preact/hooks";
import { type Board, useBackend } from "../../backend";
import type { Analysis, NewRoom, Replay } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { Marks, Outlined } from "../../board/Marks";
import { coloursAt, Tokens } from "../../board/Tokens";
import { Viewport } from "../../board/Viewport";
import { findGame } from "../../games";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { words } from "../../text";
import { describe } from "../../text/effects";
import { victory } from "../../text/names";
import { useAnswer } from "../../ui/answer";
import { Button, IconButton } from "../../ui/Button";
import { Bar, useTitle } from "../../ui/Page";
import { attempt } from "../../ui/toast";
import { Lost } from "../Lost";
import { openRoom } from "../openRoom";
import { Waiting } from "../Waiting";
import { useAnalyses } from "./analyses";
import { Export } from "./Export";
import { Graph } from "./Graph";
import { boardAt, nameIn, turningPoints } from "./replay";

function seatsOf(game: GameUi, board: Board): number[] {
  return range(Math.max(...game.owners(board))).map((index) => index + 1);
}

/** A room that begins in this position, with me to move against bots. */
function planFrom(game: GameUi, board: Board): NewRoom {
  const { seat: mine, options, setup } = game.review.continuation(board);
  return {
    game: game.name,
    seats: seatsOf(game, board).map((seat) => (seat === mine ? "me" : "bot:hard")),
    options: { ...options, undo: true },
    turn_seconds: null,
    setup,
    first: board.colour ?? 1,
  };
}

function Certainty({ proved }: { proved: boolean }) {
  const t = words().review;
  return <em class={proved ? "badge" : "badge hollow"}>{proved ? t.proved : t.estimated}</em>;
}

function Verdict(props: { game: GameUi; replay: Replay; analysis?: Analysis; ply: number }) {
  const { game, replay, analysis, ply } = props;
  if (!analysis) return <p>…</p>;
  const top = Math.max(...analysis.standings);
  const name = nameIn(replay.names, analysis.standings.indexOf(top) + 1);
  const winners = replay.ranks.flatMap((rank, n) =>
    rank === 1 ? nameIn(replay.names, n + 1) : [],
  );
  if (ply === replay.steps.length && winners[0]) {
    return <p>{victory(winners, replay.ranks.length)}</p>;
  }
  return (
    <p>
      {game.review.outlook(name, top, analysis.proved)}
      <Certainty proved={analysis.proved} />
    </p>
  );
}

function Study({ id, game, replay }: { id: string; game: GameUi; replay: Replay }) {
  const t = words().review;
  const [{ layout, review }, { steps }] = [game, replay];
  const backend = useBackend();
  const [ply, setPly] = useState(steps.length);
  const [exporting, setExporting] = useState(false);
  const camera = useMemo(() => new Camera(), []);
  const board = useMemo(() => boardAt(game, replay, ply), [ply]);
  const analyses = useAnalyses(id, steps.length, ply);
  const [analysis, after, step] = [analyses[ply], analyses[ply + 1], steps[ply]];
  const points = turningPoints(game, replay, analyses);
  const analysed = analyses.filter(Boolean).length;
  const { winning = [], losing = [], best } = analysis ?? {};
  const stillWins = step && after && review.keepsWin(after, step.seat);
  const wasFine =
    stillWins ||
    (step && (step.move === best || winning.includes(step.move) || analysis?.cost === 0));
  const better = best && !wasFine ? best : null;
  const to = (wanted: number) => () => setPly(Math.min(Math.max(wanted, 0), steps.length));
  useTitle(t.title);

  return (
    <main class={`table review ${game.name}`}>
      <Bar title={`${t.title}: ${game.words().name}`} up={["/games", t.myGames]}>
        <IconButton icon="share" label={t.export} onClick={() => setExporting(true)} />
      </Bar>
      <ul class="idea legend">
        {seatsOf(game, replay.end).map((seat) => (
          <li key={seat}>
            <Tokens game={game} colours={coloursAt(game, replay.end, seat)} />
            <bdi>{nameIn(replay.names, seat)}</bdi>
          </li>
        ))}
      </ul>
      <div class="stage">
        <Viewport
          camera={camera}
          bounds={game.bounds(board)}
          label={t.at(ply, steps.length)}
          onPress={() => ({ tap() {} })}
          keys={{
            ArrowLeft: to(ply - 1),
            ArrowRight: to(ply + 1),
            Home: to(0),
            End: to(steps.length),
          }}
          above={
            <>
              <Marks layout={layout} cells={{ winning, losing }} />
              {step?.cells && <Outlined layout={layout} move={step.cells} kind="played" />}
              {better && review.coversCells(better) && (
                <Outlined layout={layout} move={better} kind="better" />
              )}
            </>
          }
        >
          <game.Board board={board} />
        </Viewport>
      </div>
      <div class="panel">
        <Graph {...{ game, replay, analyses, points, ply }} onPly={setPly} />
        <div class="stepper">
          <IconButton icon="first" label={t.first} onClick={to(0)} />
          <IconButton icon="back" label={t.previous} onClick={to(ply - 1)} />
          <span>{t.at(ply, steps.length)}</span>
          <IconButton icon="forward" label={t.next} onClick={to(ply + 1)} />
          <IconButton icon="last" label={t.last} onClick={to(steps.length)} />
        </div>
        <div class="findings">
          <div role="status">
            <Verdict {...{ game, replay, analysis, ply }} />
            {step && (
              <p class="key played">
                <review.NextMove player={nameIn(replay.names, step.seat)} move={step.move} />
              </p>
            )}
            {better && (
              <p class="key better">
                {step ? t.better : t.best}: {review.nameOf(better) && `${review.nameOf(better)} · `}
                {describe(game, analysis?.reasons ?? [])}
              </p>
            )}
          </div>
          {winning.length + losing.length > 0 && (
            <p class="aside">
              {t.legend} {Boolean(analysis?.rounds_left) && t.proving}
            </p>
          )}
          <h3>
            {analysed > steps.length ? t.turningPoints : t.analysing(analysed, steps.length + 1)}
          </h3>
          {analysed > steps.length && !points.length && <p class="aside">{t.noTurningPoints}</p>}
          {points.map((point) => (
            <button
              key={point.ply}
              type="button"
              class="point"
              aria-current={point.ply === ply}
              onClick={to(point.ply)}
            >
              <strong>{point.ply + 1}</strong>
              <span class="grow">{point.text}</span>
              <Certainty proved={point.proved} />
            </button>
          ))}
          {board.colour !== null && (
            <Button onClick={() => attempt(openRoom(backend, planFrom(game, board)))}>
              {t.playOn}
            </Button>
          )}
        </div>
      </div>
      {exporting && <Export {...{ id, game, ply }} onClose={() => setExporting(false)} />}
    </main>
  );
}

export function Review({ id }: { id: string }) {
  const backend = useBackend();
  const [error, setError] = useState<string>();
  const replay = useAnswer(() => backend.replay(id), id, setError);
  if (error) return <Lost error={error} />;
  if (!replay) return <Waiting />;
  const game = findGame(replay.end.game);
  return game ? <Study {...{ id, game, replay }} /> : <Lost error="no_such_page" />;
}
