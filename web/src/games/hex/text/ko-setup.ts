import type { enSetup } from "./en-setup";

export const koSetup: typeof enSetup = {
  people: "2명 · 5분",
  headStart: {
    help: "핸디캡을 안으면 상대가 돌을 미리 놓고 시작해요.",
    amount: (n) => `돌 ${n}개 불리`,
  },
  setup: {
    size: "판 크기",
    swap: "교환 규칙",
    swapHelp: "후공이 첫 돌을 자기 것으로 가져올 수 있어요.",
    noSwap: "핸디캡이 있는 판에서는 첫 돌을 가져올 수 없어요.",
    autoSize: "판 크기: 자동",
  },
};
