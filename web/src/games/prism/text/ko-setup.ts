import type { enSetup } from "./en-setup";

export const koSetup: typeof enSetup = {
  people: "2~6명 · 5~45분",
  headStart: {
    help: "핸디캡을 안은 사람은 남은 칸에 벌점이 더해져요.",
    amount: (n) => `벌점 ${n}칸`,
  },
  unratedBoard: "빠른 판은 빼고, 정식 판만 반영해요.",
  setup: {
    length: "게임 길이",
    quick: "빠른 판",
    full: "정식 판",
    quickTitle: "프리즘 헥스 빠른 판",
  },
};
