import type { enClocks } from "./en-clocks";

export const koClocks: typeof enClocks = {
  title: "시간",
  none: { title: "제한 없음" },
  turn: {
    title: "턴마다 몇\u00a0초",
    summary: (n) => `한 턴에 ${n}초`,
    help: "시간이 다 되면 무작위로 놓아요.",
  },
  bank: {
    title: "체스 시계",
    seconds: "각자의 제한 시간",
    increment: "한 수마다 추가",
    summary: (length, increment) => (increment ? `${length} +\u00a0${increment}초` : length),
    help: "시간을 다 쓰면 져요. 둘 다 첫 수를 둔 뒤에는 자리를 비워도 시간이 가요.",
    helpHere: "시간을 다 쓰면 져요. 이 화면을 닫아 둔 동안에는 시간이 가지 않아요.",
    resume: "둘 다 자리에 있을 때 누구든 시계를 다시 켤 수 있어요.",
  },
  days: {
    title: "며칠에 한\u00a0수",
    offer: "멀리 있나요? 며칠에 걸쳐 두기",
    label: (n) => `${n}일`,
    summary: (n) => `한 수에 ${n}일`,
    help: "각자 자기 기기로 편할 때 둬요. 내 차례는 첫 화면에 나와요.",
    loses: "기한을 넘기면 져요.",
    toBot: "기한을 넘기면 봇이 내 자리를 이어받아요.",
    resume: "누구든 다시 시작할 수 있어요. 그러면 이번 차례의 기한이 새로 주어져요.",
  },
  custom: "직접 설정",
  seconds: (n) => `${n}초`,
  length: (seconds) => (seconds % 60 ? `${seconds}초` : `${seconds / 60}분`),
  long: (days, hours) => [days && `${days}일`, hours && `${hours}시간`].filter(Boolean).join(" "),
  left: (time) => `${time} 남음`,
  notYet: "모두 첫 수를 두면 시계가 가요.",
  outOfTime: "시간패",
  onTime: "시간승",
  ranOut: (name) => `${name}: 시간패`,
  took: (time) => `이 수에 쓴 시간: ${time}`,
  agree: "좋아요, 시작해요",
  awaited: (names) =>
    `시계를 쓰는 판은 모두 동의해야 시작해요. ${names.join(", ")} 님을 기다리는 중…`,
};
