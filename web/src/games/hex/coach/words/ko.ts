import type en from "./en";
import { key, why } from "./ko-why";

/** A move is a cell, or null for the swap. */
const by = (move: string | null) => (move ? `${move}에 두어` : "교환하는 바람에");

const ko: typeof en = {
  swapsNext: (name) => `${name}의 다음 수: 교환`,
  nextUp: (name, move) => `${name}의 다음 수: ${move}`,
  winning: (name) => `${name}: 완벽하게 두면 이겨요.`,
  chance: (name, percent) => `${name}: 승률 약 ${percent}%`,
  threw: (name, move) => `${name}: ${by(move)} 이긴 판을 놓쳤어요.`,
  fell: (name, move, from, to) => `${name}: ${by(move)} 승률이 ${from}%에서 ${to}%로 떨어졌어요.`,
  wasLost: (isSure) =>
    isSure
      ? "상대가 완벽하게 두면 이미 지는 판이었지만, 이 수로 너무 쉬워졌어요."
      : "이미 거의 진 판이었지만, 이 수로 너무 쉬워졌어요.",
  holdsOut: (cell) => `${cell}에 두면 더 버틸 수 있어요.`,
  better: (cell) => `${cell}에 두는 편이 좋았어요.`,
  headStart: (colour) => `먼저 두는 쪽이 아주 유리해서, ${colour}이 처음부터 크게 앞섰어요.`,
  spare: "안전한 연결에는 색칠한 여분의 칸이 있어서, 한 칸을 막아도 다른 칸으로 이어져요.",
  takeFirst: (cell) => `${cell} 칸을 먼저 차지했어야 해요.`,
  betterToSwap: "교환하는 편이 좋았어요.",
  why,
  key,
};

export default ko;
