import type { Goal } from "../../../backend/schema";
import type { puzzles as english } from "./en-puzzles";

export const colours = ["루비", "사파이어", "토파즈", "에메랄드", "자수정", "다이아몬드"];

const rivalOf = ({ rival }: Goal) => colours[(rival ?? 0) - 1];

function aim(goal: Goal): string {
  const { theme, amount } = goal;
  if (theme === "fit_all") return "남은 블록을 모두 놓으세요.";
  if (theme === "squeeze") return `남은 칸을 ${amount}칸까지 줄이세요.`;
  if (theme === "win") return "가장 적은 칸을 남겨 이기세요.";
  return amount
    ? `${rivalOf(goal)} 블록이 하나만 더 놓이게 막으세요.`
    : `블록 하나로 ${rivalOf(goal)}의 자리를 모두 없애세요.`;
}

export const puzzles: typeof english = {
  themes: {
    fit_all: ["다 넣기", "순서만 맞으면 남은 블록이 모두 들어가요."],
    squeeze: ["비집고 넣기", "털 수 있는 칸을 끝까지 털어요."],
    shut_out: ["가두기", "상대의 마지막 자리를 빼앗아요."],
    win: ["마지막 승부", "팽팽한 판이에요. 마지막 몇 수로 승부가 나요."],
  },
  task: (goal) => `${colours[goal.colour - 1]} 차례예요. ${aim(goal)}`,
  failed(goal, _, isEnd) {
    const [stuck, tooMany] = ["더 놓을 수 있는 블록이 없는데", `${goal.amount}칸보다 많이`];
    const [loss, end] = {
      fit_all: ["× 표시한 블록 때문에 다 놓을 수 없어요.", `${stuck} 블록이 남았어요.`],
      squeeze: [`× 표시한 블록 때문에 ${tooMany} 남아요.`, `${stuck} ${tooMany} 남았어요.`],
      win: ["× 표시한 블록 때문에 단독 1등을 놓쳐요.", "모두 끝났는데 단독 1등이 아니에요."],
    }[goal.theme] ?? [
      `${rivalOf(goal)}에게 아직 자리가 있어요.`,
      `${rivalOf(goal)} 블록이 하나 더 놓였어요.`,
    ];
    return isEnd ? `${end}` : `${loss} 한 수씩 넘겨 보세요.`;
  },
  left: (n) => `${n}칸 남음`,
};
