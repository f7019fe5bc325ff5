import type { Analysis, Replay } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { explain, words } from "../../text";
import { headline } from "../../text/names";
import { Badge } from "../../ui/Badge";
import { LinkButton } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import { NeedsServer } from "../../ui/NeedsServer";
import * as prose from "../../ui/prose.module.css";
import { type Failure, isSettled } from "./analyses";
import * as css from "./Findings.module.css";
import { retryAddress, seatNameIn, type TurningPoint } from "./replay";

export function Certainty({ proved }: { proved: boolean }) {
  const t = words().review;
  return <Badge hollow={!proved}>{proved ? t.proved : t.estimated}</Badge>;
}

/** Who is ahead after `ply` moves, or at the end who has won. */
export function Verdict(props: {
  game: GameUi;
  replay: Replay;
  analysis?: Analysis;
  failure: Failure;
  ply: number;
}) {
  const { game, replay, analysis, failure, ply } = props;
  const result = ply === replay.steps.length && headline(replay.players);
  if (result) return <p>{result}</p>;
  if (!analysis) return failure.plies.includes(ply) ? null : <p>…</p>;
  const top = Math.max(...analysis.standings);
  const leader = seatNameIn(replay, analysis.standings.indexOf(top) + 1);
  return (
    <p>
      {game.review.outlook(leader, top, analysis.proved)}
      <Certainty proved={analysis.proved} />
    </p>
  );
}

interface Props {
  id: string;
  points: TurningPoint[];
  /** One for each position of the game. */
  analyses: (Analysis | undefined)[];
  failure: Failure;
  ply: number;
  onPly(ply: number): void;
}

/** The list says so for as long as it may still change. */
export function TurningPoints({ id, points, analyses, failure, ply, onPly }: Props) {
  const t = words().review;
  const awaited = analyses.filter((_, n) => !failure.plies.includes(n));
  const analysed = analyses.filter(Boolean).length;
  const open = awaited.filter((analysis) => !isSettled(analysis)).length;
  const isFirstPass = !awaited.every(Boolean);
  const hasSlips = points.some(({ proved }) => proved !== undefined);
  const [first, ...rest] = points.flatMap(({ move, isMine }) => (isMine ? move - 1 : []));
  return (
    <>
      {first !== undefined && (
        <LinkButton primary to={retryAddress(id, first, rest)}>
          {words().retry.offer(rest.length + 1)}
        </LinkButton>
      )}
      <h3>{isFirstPass ? t.analysing(analysed, analyses.length) : t.turningPoints}</h3>
      {open > 0 && <progress aria-label={t.running} />}
      {!isFirstPass && open > 0 && <p class={prose.aside}>{t.stillProving(open)}</p>}
      {failure.code && <p class={prose.refused}>{explain(failure.code)}</p>}
      <NeedsServer to="analysis">
        {!open && !hasSlips && !failure.code && <p class={prose.aside}>{t.noTurningPoints}</p>}
      </NeedsServer>
      {points.map(({ move, text, proved }) => (
        <button
          key={`${move} ${text}`}
          type="button"
          class={css.point}
          aria-current={move === ply}
          onClick={() => onPly(move)}
        >
          <strong>{move}</strong>
          <span class={flow.grow}>{text}</span>
          {proved !== undefined && <Certainty proved={proved} />}
        </button>
      ))}
    </>
  );
}
