import type { enPath } from "./en-path";

export const koPath: typeof enPath = {
  puzzles: {
    title: "퍼즐",
    of: (game) => `${game} 퍼즐`,
    puzzle: (n) => `퍼즐 ${n}`,
    difficulty: (n, most) => `난이도 ${n}/${most}`,
    level: (n) => `레벨 ${n}`,
    levelHelp: (most) =>
      `난이도는 못 푸는 봇이 많을수록 높고, 1부터 ${most}까지 있어요. 한 번에 풀면 내 레벨이 ` +
      "오르고, 다음 퍼즐은 내 레벨에 맞춰 나와요.",
    solvedOf: (n, total) => `${total}개 중 ${n}개 해결`,
    next: "다음 퍼즐",
    byNumber: "번호로 모두 보기",
    goOn: "여기까지 맞아요. 끝까지 풀어 보세요.",
    grey: "회색은 이미 끝난 색이에요. 블록을 고르세요.",
    solved: "풀었어요!",
    myMove: "내가 둔 직후",
    step: (n, total, colour) => `${n}/${total}: ${colour}`,
    daily: "오늘의 퍼즐",
    dailyOf: (game) => `오늘의 ${game} 퍼즐`,
    newToday: "새 문제",
    stillOpen: "어제 문제, 1시까지",
    solvedToday: "오늘 해결",
    streak: (n) => `연속 ${n}일`,
    longest: (n) => `최고 기록은 연속 ${n}일이에요.`,
    comeBack: "오늘 문제는 풀었어요. 자정에 새 문제가 나와요.",
    outcome: (slips, helped) =>
      `${slips ? `${slips + 1}번 만에` : "한 번에"} 해결${helped ? " (답 보기 사용)" : ""}`,
    result: "공유할 결과",
    playAgain: "다시 풀기",
    another: "퍼즐 더 풀기",
    more: "더 풀기",
    newDay: "오늘 문제",
  },
};
