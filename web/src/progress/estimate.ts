// A rating on the arena's Elo scale, against bots whose own ratings are fixed.
//
// The belief about my strength is a weight for each point of a grid, and the rating is its mean. It
// begins around the first opponents, with exponential tails: so one loss costs about a level, and
// a run of wins climbs by a level or more a game, where Glicko's steps would shrink. Each game
// multiplies it by the result's Bradley-Terry likelihood, and first blurs it a little, as people change.
import { range } from "../lists";
import type { Scale } from "./results";

export interface Played {
  /** 1 if I had the first move's advantage, -1 if my rival had, and otherwise 0. */
  edge: number;
  /** Each one's level, counted from 0, and my score against it: 1, 0.5 or 0. */
  rivals: { level: number; score: number }[];
}

/** It is also the blur: each game shares a weight equally with its two neighbours. */
const STEP = 25;
/** Far wider than any scale, so that its ends bend no mean. */
const GRID = range(320).map((index) => index * STEP - 2400);
/** The first belief falls by a factor of e over so many steps between levels, or so many points. */
const DOUBT = { steps: 1.3, least: 180 };
const LOWEST = 100;

export const chance = (lead: number) => 1 / (1 + 10 ** (-lead / 400));

const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);

function firstBelief({ ratings }: Scale, { rivals }: Played): number[] {
  const centre = sum(rivals.map(({ level }) => ratings[level] ?? 0)) / rivals.length;
  const level = Math.round(sum(rivals.map(({ level }) => level)) / rivals.length);
  const near = ratings.slice(Math.max(0, level - 1), level + 2);
  const step = (Math.max(...near) - Math.min(...near)) / (near.length - 1);
  const doubt = Math.max(DOUBT.least, DOUBT.steps * step);
  return GRID.map((strength) => Math.exp(-Math.abs(strength - centre) / doubt));
}

function likelihood({ ratings, firstMove }: Scale, { edge, rivals }: Played, strength: number) {
  const logs = rivals.map(({ level, score }) => {
    const lead = strength + edge * (firstMove?.[level] ?? 0) - (ratings[level] ?? 0);
    return score * Math.log(chance(lead)) + (1 - score) * Math.log(chance(-lead));
  });
  // One game's results go together, so they weigh less than so many games, as in the arena.
  return Math.exp((sum(logs) * 3) / (rivals.length + 2));
}

/** My rating after each of these games. */
export function ratingsAfter(scale: Scale, games: Played[]): number[] {
  let belief = games[0] ? firstBelief(scale, games[0]) : [];
  return games.map((game) => {
    const weights = GRID.map(
      (strength, at) =>
        sum(belief.slice(Math.max(0, at - 1), at + 2)) * likelihood(scale, game, strength),
    );
    const total = sum(weights);
    belief = weights.map((weight) => weight / total);
    return Math.max(LOWEST, Math.round(sum(GRID.map((one, at) => one * (belief[at] ?? 0)))));
  });
}
