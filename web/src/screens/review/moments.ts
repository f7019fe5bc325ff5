import type { Judgement, Mistake, Replay, Step } from "../../backend/schema";
import { moverAt } from "./replay";

const MOST_MOMENTS = 3;
/** What a kind that is already shown counts for. */
const REPEATED = 0.5;
/** For each moment, the least share of the first one's weight. */
const SLIGHT = [0, 0.02, 0.1];

export interface Slip extends ReturnType<typeof moverAt> {
  /** The move's number, from 1. */
  move: number;
  step: Step;
  judgement: Judgement;
  mistake: Mistake;
}

/** `judgements` are by ply. */
export function slipsOf(replay: Replay, judgements: (Judgement | null | undefined)[]): Slip[] {
  return replay.steps.flatMap((step, ply) => {
    const judgement = judgements[ply];
    if (!judgement?.mistake) return [];
    return { move: ply + 1, step, judgement, mistake: judgement.mistake, ...moverAt(replay, ply) };
  });
}

/** The few slips that mattered, the weightiest first: mine, or else people's, or else anyone's. */
export function momentsOf(slips: Slip[]): Slip[] {
  const pools = [slips.filter((one) => one.isMine), slips.filter((one) => one.isPerson), slips];
  const left = [...(pools.find((pool) => pool.length) ?? [])];
  const chosen: Slip[] = [];
  const weight = ({ mistake }: Slip) =>
    mistake.weight * REPEATED ** chosen.filter((one) => one.mistake.kind === mistake.kind).length;
  while (chosen.length < MOST_MOMENTS) {
    const next = left.sort((a, b) => weight(b) - weight(a) || a.move - b.move).shift();
    const least = (SLIGHT[chosen.length] ?? 0) * (chosen[0]?.mistake.weight ?? 0);
    if (!next || next.mistake.weight < least) break;
    chosen.push(next);
  }
  return chosen;
}
