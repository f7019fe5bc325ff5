import type { Goal } from "../../../backend/schema";
import { count } from "../../../text/en-grammar";

export const colours = ["Ruby", "Sapphire", "Topaz", "Emerald", "Amethyst", "Diamond"];

const rivalOf = ({ rival }: Goal) => colours[(rival ?? 0) - 1];

function aim(goal: Goal): string {
  const { theme, amount } = goal;
  if (theme === "fit_all") return "Fit all your remaining pieces.";
  if (theme === "squeeze") return `Get down to ${count(amount ?? 0, "cell")} left.`;
  if (theme === "win") return "End with the fewest cells left.";
  return amount
    ? `Let ${rivalOf(goal)} place only one more piece.`
    : `With one piece, leave ${rivalOf(goal)} no move.`;
}

export const puzzles = {
  themes: {
    fit_all: ["Fit them all", "Every piece in your box has a place, in the right order."],
    squeeze: ["Squeeze in", "Get rid of as many cells as can be done."],
    shut_out: ["Shut them out", "Take away your rival's last room."],
    win: ["Win this ending", "It is close, and the last moves decide it."],
  } as Record<string, [string, string]>,
  task: (goal: Goal) => `You are ${colours[goal.colour - 1]}. ${aim(goal)}`,
  failed(goal: Goal, reply: string): string {
    const loss =
      {
        fit_all: "Now they will not all fit.",
        squeeze: `Now more than ${count(goal.amount ?? 0, "cell")} will be left.`,
        win: "Now you cannot be sure of first place alone.",
      }[goal.theme] ?? `${rivalOf(goal)} still has room.`;
    return reply ? `${loss} Step through to see why.` : loss;
  },
  left: (n: number) => `${n} left`,
};
