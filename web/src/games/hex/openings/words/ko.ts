import type english from "./en";

export default {
  use: "파랑이면 비슷한 칸에 첫 돌을 두세요. 주황이면 강한 돌은 교환하고, 약한 돌은 그냥 두세요.",
  useProved: "주황이면 강한 돌을 교환하세요. 파랑이면 강한 칸과 약한 칸의 경계에 첫 돌을 두세요.",
  kinds: { strong: "강함: 교환", even: "비슷함", weak: "너무 약함" },
  bases: {
    proved: "증명했어요. 서로 완벽하게 두면 비슷한 첫 수는 없어요.",
    estimated: "엔진이 어림한 것이고, 증명하지는 않았어요.",
    guessed: "대략 짐작한 거예요. 엔진이 이렇게 큰 판은 별로 연습하지 못했어요.",
  },
} satisfies typeof english;
