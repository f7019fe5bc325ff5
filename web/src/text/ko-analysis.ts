import type { enAnalysis, enAnalysisRefusals } from "./en-analysis";

export const koAnalysis: typeof enAnalysis = {
  title: "분석판",
  practice: "연습판",
  pitch: "양쪽을 마음대로 두어 보고, 다른 수도 놓아 보고, 엔진이 증명한 답을 봐요.",
  analyse: "분석하기",
  seeNotes: "해설과 다른 수 보기",
  open: "판 열기",
  empty: "빈 판",
};

export const koAnalysisRefusals: typeof enAnalysisRefusals = {
  no_such_analysis: "이 링크에는 분석이 없어요. 지워졌을 수 있어요.",
  too_many_analyses: "분석을 더 저장할 수 없어요. 먼저 몇 개를 지워 주세요.",
  still_playing_it: "다른 사람과 아직 두고 있는 판이라서 엔진을 쓸 수 없어요.",
  no_analysis: "그 엔진은 이 게임을 분석하지 못해요.",
  engine_failed: "그 엔진이 이 장면에서 수를 내지 못했어요.",
};
