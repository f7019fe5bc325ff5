import type { enSetup } from "./en-setup";

export const koSetup: typeof enSetup = {
  people: "2~6명 · 5~60분",
  headStart: {
    help: "핸디캡을 안은 사람은 남은 칸에 벌점이 더해져요.",
    amount: (n) => `벌점 ${n}칸`,
  },
  unratedBoard: "레이팅에는 긴 게임만 반영돼요.",
  setup: {
    length: "게임 길이",
    quick: "짧은 게임",
    full: "긴 게임",
    quickTimer: "시간이 다 되면 미리 본 대로 놓고, 놓을 수 없으면 무작위로 놓아요.",
    quickTitle: "짧은 프리즘 헥스",
  },
};
