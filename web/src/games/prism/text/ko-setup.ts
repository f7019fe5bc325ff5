import type { enSetup } from "./en-setup";

export const koSetup: typeof enSetup = {
  people: "2~6명 · 15분",
  headStart: {
    help: "잘하는 사람은 남은 칸에 벌점을 더해서 세요.",
    amount: (n) => `+${n}칸`,
  },
};
