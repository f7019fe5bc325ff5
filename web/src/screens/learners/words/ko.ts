import type en from "./en";

export default {
  title: "배우는 사람",
  help: "배운 내용과 퍼즐, 연속 기록, 실력 점수가 사람마다 따로 쌓여요.",
  soFar: "지금까지의 기록은 누구 건가요?",
  next: "또 누가 배우나요?",
  name: "이름",
  add: "추가",
  full: (most) => `${most}명까지 쓸 수 있어요. 더 추가하려면 한 명을 지워 주세요.`,
  rename: (name) => `${name} 이름 바꾸기`,
  renaming: "이름 바꾸기",
  remove: (name) => `${name} 지우기`,
  removing: "이 사람 지우기",
  removeAsk: (name) =>
    `${name} 님이 배운 내용과 퍼즐, 연속 기록, 실력 점수가 내 모든 기기에서 지워져요. 되돌릴 수 없어요.`,
  removeDo: "지우기",
  faults: {
    empty: "이름을 적어 주세요.",
    long: "이름이 너무 길어요.",
    taken: "서로 다른 이름을 적어 주세요.",
  },
} satisfies typeof en;
