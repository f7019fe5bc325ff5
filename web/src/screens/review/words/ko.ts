import type en from "./en";
import { importing } from "./ko-import";

const ko: typeof en = {
  ...importing,
  move: "몇 번째 수",
  graph: "누가 앞섰나",
  at: (ply, total) => `${ply} / ${total}수`,
  analysing: (done, total) => `중요한 순간을 찾는 중: ${done}/${total}수`,
  proved: "증명",
  best: "가장 좋은 수",
  legend: "✓ 칸은 이기고 × 칸은 져요. 모두 증명된 결과예요.",
  choicesNow: (name) => `${name} 차례:`,
  proving: "표시 없는 칸은 아직 증명하지 못했어요.",
  winsByThis: (how) => `이기는 길은 하나뿐이에요: ${how}`,
  moments: "중요했던 수",
  moment: (move) => `${move}수`,
  noMoments: "뚜렷한 실수는 찾지 못했어요.",
  noneOfMine: "내 수에는 뚜렷한 실수가 없어요. 상대의 실수를 보여 드릴게요.",
  resigned: (name) => `${name}: 포기`,
  atTheEnd: "결과:",
  wasHint: "힌트대로 둔 수예요.",
  retry: "다시 두기",
  toMoment: "가장 중요했던 수 보기",
  lessonShort: "배우기",
  lesson: (title) => `배우기: ${title}`,
  playOn: "여기서부터 봇과 두기",
  playOnShort: "이어 두기",
  startsBetter: "이어 두기는 더 좋은 수에서 시작해요.",
  keepSide: (level) => `내 자리 그대로 ${level} 봇과 겨뤄요.`,
  takeSide: (name, level) => `${name} 자리에 앉아 ${level} 봇과 겨뤄요.`,
  drawsWhy: "이유 보기",
  retrying: {
    title: (move) => `${move}수 다시 두기`,
    task: (colour) => `${colour} 차례예요. 점선으로 표시한 내 수보다 나은 수를 찾아보세요.`,
    same: "그때 둔 바로 그 수예요.",
    loses: "그 수로도 져요.",
    worse: "그보다 좋은 수가 있어요.",
    done: (wins) => (wins ? "맞아요! 끝까지 잘 두면 이기는 수예요." : "맞아요! 더 좋은 수예요."),
    next: "다음 실수",
  },
};

export default ko;
