import { useMemo } from "preact/hooks";
import type { Outlook, Replay } from "../../backend/schema";
import { range } from "../../lists";
import { type Found, type Question, useEvaluations } from "./evaluations";
import { momentsOf, slipsOf } from "./moments";
import { lineOf, questionAt } from "./replay";
import { useShownMove } from "./shownMove";

export type Review = ReturnType<typeof useReview>;

/** What the engine finds in a game, as it comes in, and the move that is showing. */
export function useReview(replay: Replay) {
  const total = replay.steps.length;
  const questions = useMemo(() => range(total).map((at) => questionAt(replay, at)), []);
  const drawn = (at: number): Question => ({ ...questionAt(replay, at), drawn: true });

  /** The move that is showing goes first, and the proofs of its position's moves last. */
  function wanted(known: Found): Question[] {
    const last = questions.slice(Math.max(0, ply - 1), ply);
    if (slip) return [...last, ...questions];
    const { proved, rounds_left } = known(drawn(ply)).evaluation ?? {};
    const proofs = proved && rounds_left ? [{ ply }] : [];
    return [...last, drawn(ply), ...questions, ...proofs];
  }

  const found = useEvaluations(lineOf(replay), wanted);
  const answers = questions.map(found);
  const answered = answers.filter(({ evaluation, failure }) => evaluation || failure).length;
  const judgements = answers.map(({ evaluation }) => evaluation?.judgement);
  const slips = slipsOf(replay, judgements);
  const moments = answered === total ? momentsOf(slips) : [];
  const [ply, setPly] = useShownMove(total, moments[0]?.move);
  const slip = slips.find(({ move }) => move === ply);
  const here = found(drawn(ply));
  const outlooks = range(total + 1).map(
    (at): Outlook | undefined =>
      answers[at]?.evaluation ?? answers[at - 1]?.evaluation?.after ?? undefined,
  );
  return {
    ...{ ply, setPly, slip, moments, outlooks },
    /** The moves that are judged, or undefined once all are. */
    progress: answered < total ? answered : undefined,
    /** The position that is showing, and the most that is proved of its moves. */
    here: here.evaluation,
    proofs: found({ ply }).evaluation ?? here.evaluation,
    /** Why this position, or most of the game, has no analysis. */
    failure: here.failure ?? answers[total >> 1]?.failure,
  };
}
