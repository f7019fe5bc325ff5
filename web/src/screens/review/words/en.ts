import { theirs, whose, YOU } from "../../../text/en-grammar";

export default {
  move: "Move",
  at: (ply: number, total: number) => `Move ${ply} of ${total}`,
  analysing: (done: number, total: number) => `Finding what mattered: ${done} of ${total} moves`,
  proved: "Proved",
  best: "Best",
  legend: "✓ wins and × loses, both proved.",
  choicesNow: (name: string) => `${whose(name)} choices now:`,
  proving: "Unmarked cells are not proved yet.",
  winsByThis: (how: string) => `Only this wins: ${how}.`,
  moments: "The moves that mattered",
  moment: (move: number) => `Move ${move}`,
  noMoments: "No clear mistake was found.",
  noneOfMine: "You made no clear mistake. These are the other side's.",
  resigned: (name: string) => `${name} resigned.`,
  wasHint: "That was the hint.",
  retry: "Try again",
  toMoment: "See what mattered most",
  lesson: (title: string) => `Lesson: ${title}`,
  playOn: "Play on from here",
  playOnBetter: "Play on with the better move",
  playOnAs: (name: string, level: string) =>
    name === YOU
      ? `You keep your side, against the ${level} bot.`
      : `You take ${theirs(name)} side, against the ${level} bot.`,
  drawsWhy: "Show why",
  retrying: {
    title: (move: number) => `Move ${move} again`,
    task: (colour: string) => `You are ${colour}. Find a better move than the dashed one.`,
    same: "That is the move that you played.",
    failed: (proved: boolean): string =>
      proved ? "That loses too." : "The engine finds that worse than its best.",
    done: (wins: boolean): string => (wins ? "Yes! That wins." : "Yes! That is better."),
    next: "Next mistake",
  },
};
