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
  failed(goal: Goal, _: string, isEnd: boolean): string {
    const [stuck, tooMany] = [
      "None of your pieces fits any more",
      `more than ${count(goal.amount ?? 0, "cell")}`,
    ];
    const [loss, end] = {
      fit_all: ["After the piece marked ×, they will not all fit.", `${stuck}, and some are left.`],
      squeeze: [`The piece marked × leaves you ${tooMany}.`, `${stuck}, with ${tooMany} left.`],
      win: [
        "The piece marked × gives up first place.",
        "Nobody can move, and you are not first alone.",
      ],
    }[goal.theme] ?? [
      `${rivalOf(goal)} still has room.`,
      `${rivalOf(goal)} has placed a piece too many.`,
    ];
    return isEnd ? `${end}` : `${loss} Step through to see why.`;
  },
  left: (n: number) => `${n} left`,
};
