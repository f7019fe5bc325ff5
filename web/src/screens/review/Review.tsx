import { useMemo, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { Analysis, HexView, NewRoom, PrismView, Replay } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { range } from "../../board/cells";
import { HexBoard, hexBounds, SWAP } from "../../board/hex/HexBoard";
import { Marks, Outlined } from "../../board/Marks";
import { PrismBoard, prismBounds } from "../../board/prism/PrismBoard";
import { Tokens } from "../../board/Token";
import { Viewport } from "../../board/Viewport";
import { type GameName, words } from "../../text";
import { describe } from "../../text/effects";
import { victory } from "../../text/names";
import { useAnswer } from "../../ui/answer";
import { Button, IconButton } from "../../ui/Button";
import { Bar, useTitle } from "../../ui/Page";
import { attempt } from "../../ui/toast";
import { Lost, Waiting } from "../Lost";
import { openRoom } from "../openRoom";
import { coloursAt } from "../table/Tags";
import { useAnalyses } from "./analyses";
import { Export } from "./Export";
import { Graph } from "./Graph";
import { boardAt, nameIn, turningPoints } from "./replay";

function seatsOf(replay: Replay): number[] {
  return range(Number(replay.options.players ?? 2)).map((index) => index + 1);
}

/** A room that begins in this position, with me to move against bots. */
function planFrom(replay: Replay, board: HexView | PrismView): NewRoom {
  const first = board.colour ?? 1;
  const mine = board.game === "hex" ? first : board.hands[first - 1]?.seat;
  const setup: Record<string, string[]> =
    board.game === "hex" ? { 1: board.black, 2: board.white } : {};
  for (const { colour, move } of board.game === "prism" ? board.placed : []) {
    setup[colour] = [...(setup[colour] ?? []), move];
  }
  return {
    game: replay.game as GameName,
    seats: seatsOf(replay).map((seat) => (seat === mine ? "me" : "bot:hard")),
    options: { ...(board.game === "hex" && { size: board.size }), undo: true },
    turn_seconds: null,
    setup,
    first,
  };
}

function Certainty({ proved }: { proved: boolean }) {
  const t = words().review;
  return <em class={proved ? "badge" : "badge hollow"}>{proved ? t.proved : t.estimated}</em>;
}

function Verdict({ replay, analysis, ply }: { replay: Replay; analysis?: Analysis; ply: number }) {
  const t = words().review;
  if (!analysis) return <p>…</p>;
  const top = Math.max(...analysis.standings);
  const name = nameIn(replay.names, analysis.standings.indexOf(top) + 1);
  const winners = replay.ranks.flatMap((rank, n) =>
    rank === 1 ? nameIn(replay.names, n + 1) : [],
  );
  if (ply === replay.steps.length && winners[0]) {
    return <p>{victory(winners, replay.ranks.length)}</p>;
  }
  const chance = analysis.proved ? t.winning(name) : t.chance(name, Math.round(100 * top));
  return (
    <p>
      {replay.game === "hex" ? chance : t.lead(name, Math.round(top))}
      <Certainty proved={analysis.proved} />
    </p>
  );
}

function NextUp({ game, name, move }: { game: string; name: string; move: string }) {
  const t = words().review;
  if (game === "hex") {
    const said = move.startsWith("swap") ? t.swapsNext(name) : t.nextUp(name, move);
    return <p class="key played">{said}</p>;
  }
  return (
    <p class="key played">
      {t.nextPiece(name)}
      <span class="spoken"> {move}</span>
    </p>
  );
}

function Study({ id, replay }: { id: string; replay: Replay }) {
  const { review: t, games } = words();
  const { game, steps } = replay;
  const backend = useBackend();
  const [ply, setPly] = useState(steps.length);
  const [exporting, setExporting] = useState(false);
  const camera = useMemo(() => new Camera(), []);
  const board = useMemo(() => boardAt(replay, ply), [ply]);
  const analyses = useAnalyses(id, steps.length, ply);
  const [analysis, step] = [analyses[ply], steps[ply]];
  const points = turningPoints(replay, analyses);
  const analysed = analyses.filter(Boolean).length;
  const { winning = [], losing = [], best } = analysis ?? {};
  const stillWins = step && analyses[ply + 1]?.standings[step.seat - 1] === 1 && game === "hex";
  const wasFine =
    stillWins ||
    (step && (step.move === best || winning.includes(step.move) || analysis?.cost === 0));
  const better = best && !wasFine ? best : null;
  const to = (wanted: number) => () => setPly(Math.min(Math.max(wanted, 0), steps.length));
  useTitle(t.title);

  return (
    <main class={`table review ${game}`}>
      <Bar title={`${t.title}: ${games[game as GameName]}`} up={["/games", t.myGames]}>
        <IconButton icon="share" label={t.export} onClick={() => setExporting(true)} />
      </Bar>
      <ul class="idea legend">
        {seatsOf(replay).map((seat) => (
          <li key={seat}>
            <Tokens game={game} colours={coloursAt({ board: replay.end }, seat)} />
            <bdi>{nameIn(replay.names, seat)}</bdi>
          </li>
        ))}
      </ul>
      <div class="stage">
        <Viewport
          camera={camera}
          bounds={board.game === "hex" ? hexBounds(board.size) : prismBounds(board)}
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
              <Marks game={game} cells={{ winning, losing }} />
              {step?.cells && <Outlined game={game} move={step.cells} kind="played" />}
              {better && better !== SWAP && <Outlined game={game} move={better} kind="better" />}
            </>
          }
        >
          {board.game === "hex" ? <HexBoard stones={board} /> : <PrismBoard board={board} />}
        </Viewport>
      </div>
      <div class="panel">
        <Graph {...{ replay, analyses, points, ply }} onPly={setPly} />
        <div class="stepper">
          <IconButton icon="first" label={t.first} onClick={to(0)} />
          <IconButton icon="back" label={t.previous} onClick={to(ply - 1)} />
          <span>{t.at(ply, steps.length)}</span>
          <IconButton icon="forward" label={t.next} onClick={to(ply + 1)} />
          <IconButton icon="last" label={t.last} onClick={to(steps.length)} />
        </div>
        <div class="findings">
          <div role="status">
            <Verdict {...{ replay, analysis, ply }} />
            {step && <NextUp game={game} name={nameIn(replay.names, step.seat)} move={step.move} />}
            {better && (
              <p class="key better">
                {step ? t.better : t.best}: {game === "hex" && better !== SWAP && `${better} · `}
                {describe(analysis?.reasons ?? [])}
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
            <Button onClick={() => attempt(openRoom(backend, planFrom(replay, board)))}>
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
  return replay ? <Study id={id} replay={replay} /> : <Waiting />;
}
