// Korean particles vary with the sound before them, so none directly follows a name or a cell.

import type english from "./en";
import { colours, puzzles } from "./ko-puzzles";
import { koSetup } from "./ko-setup";

const pieces: Record<string, string> = {
  dot: "점",
  pair: "쌍둥이",
  bar3: "짧은 막대",
  bend3: "작은 꺾쇠",
  triangle: "세모",
  bar4: "막대",
  wave4: "작은 물결",
  diamond: "마름모",
  arch: "아치",
  propeller: "프로펠러",
  bar5: "긴 막대",
  step: "계단",
  bend5: "큰 꺾쇠",
  vee: "브이",
  wave5: "큰 물결",
  branch: "나뭇가지",
  snake: "뱀",
  fork: "새총",
};

const ENDING =
  "모두 놓을 곳이 없어지면 남은 칸이 가장 적은 사람이 이겨요. 긴 게임을 둘이 할 때는 두 색씩 맡아요.";

const whose = (name: string) => (name === "나" ? "내" : `${name}의`);

export default {
  ...koSetup,
  name: "프리즘 헥스",
  pitch: "꼭짓점에서 꼭짓점으로 보석을 이어 자리를 넓혀 보세요.",
  rules: [
    "첫 블록으로 내 ★ 시작 칸을 덮고, 돌아가며 하나씩 놓아요.",
    "새 블록은 내 색 블록과 꼭짓점 다리로 이어져야 해요.",
    "같은 색끼리는 닿으면 안 돼요. 다른 색과는 닿아도 돼요.",
    "블록 하나가 가로막은 다리는 끊겨요. 두 블록 사이로는 지나가요.",
  ],
  rulesEnd: [
    `${ENDING} 블록을 판으로 끌어 오거나 판을 누르면 미리 보이고, 한 번 더 누르면 놓여요.`,
    `${ENDING} [ ] 키로 블록을 고르고, N 키로 놓을 곳을 찾고, 엔터 키로 놓아요.`,
  ],
  resignAsk: "남은 수는 봇이 대신 둬요.",
  board: "프리즘 헥스 판. N 키로 놓을 곳을 찾고, 방향키로 옮기고, 엔터 키로 놓아요.",
  colours,
  chapters: {
    controls: "조작법",
    rules: "규칙",
    strategy: "잘 두는 법",
    "middle-game": "중반 싸움",
  },
  puzzles,
  rating: {
    rule: "힌트, 분석판, 무르기, 핸디캡 없이 둔 긴 게임의 순위가 반영돼요. 짧은 게임은 빠져요.",
    board: (players) => `${players}명`,
  },
  box: "보석함",
  boxOf: (name) => `${name}의 보석함`,
  glowing: (name, n) => `${name}: 빛나는 칸 ${n}개`,
  sizes: "블록 크기",
  all: "전체",
  noneLeft: "이 크기는 다 썼어요.",
  allPlaced: "블록을 모두 놓았어요.",
  piece: (name, size, fits) => `${pieces[name]}, ${size}칸${fits ? "" : ", 놓을 곳 없음"}`,
  pieceName: (name) => pieces[name] ?? "",
  tab: (n) => `${n}칸`,
  cellsLeftUnit: "칸",
  cellsLeftLong: (n) => `남은 칸 ${n}`,
  prompt: ["블록을 고르세요.", "[ ] 키로 블록을 고르세요."],
  firstPrompt: ["★ 시작 칸을 덮을 블록을 고르세요.", "★ 시작 칸을 덮을 블록을 [ ] 키로 고르세요."],
  land: ["빛나는 칸 근처를 눌러 보세요.", "N 키로 놓을 곳을 찾고, Q와 E 키로 돌려요."],
  confirm: [
    "놓을 수 있어요. 한 번 더 누르거나 놓기를 누르세요.",
    "놓을 수 있어요. 엔터 키를 누르세요.",
  ],
  queue: [
    "놓기를 누르면 내 차례에 놓도록 예약해요.",
    "엔터 키를 누르면 내 차례에 놓도록 예약해요.",
  ],
  offBoard: "판 밖으로 나갔어요. 블록을 돌리거나 옮겨 보세요.",
  fitsLater: "아직은 놓을 수 있는 곳이에요. 내 차례가 오면 놓으세요.",
  fitsNowhere: "이 블록은 놓을 곳이 없어요.",
  myArea: "내 영역 보기",
  left: "왼쪽으로 돌리기",
  right: "오른쪽으로 돌리기",
  flip: "뒤집기",
  nextFit: "놓을 곳 찾기",
  nudge: {
    ArrowLeft: "왼쪽으로 한 칸",
    ArrowUp: "위로 한 칸",
    ArrowDown: "아래로 한 칸",
    ArrowRight: "오른쪽으로 한 칸",
  },
  resultLeft: (n) => `${n}칸 남음`,
  resultGiven: (n, given) => `${n} + ${given} = ${n + given}칸`,
  keys: {
    piece: "블록 고르기",
    tabs: "크기별로 보기",
    turn: "돌리기",
    boxes: "모두의 보석함",
  },
  refusals: {
    misses_start: "첫 블록은 내 ★ 시작 칸을 덮어야 해요.",
    touches_own: "같은 색 블록과 닿아 있어요.",
    no_bridge: "내 색 블록과 꼭짓점 다리로 이어져야 해요.",
    bridge_blocked: "표시된 블록이 다리를 끊고 있어요.",
  },
  review: {
    best: "최선",
    gains: (cells) => `${cells}칸`,
  },
  forPeople: (n) => `${n}인용`,
  importFaults: {
    no_such_piece: "그 색에는 그런 블록이 없어요.",
  },
  lab: {
    title: "폴리헥스 실험실",
    pitch: "모양과 대칭을 탐구하고 인쇄해요. 수학 수업에 좋아요.",
  },
  effects: {
    cells: (n) => `${n}칸 블록`,
    opens_anchors: (n) => `빛나는 칸 ${n}개 늘리기`,
    covers_anchors: (n, name) => `${whose(name)} 빛나는 칸 ${n}개 덮기`,
    cuts_bridges: (n, name) => `${whose(name)} 다리 ${n}개 끊기`,
    nears_centre: () => "가운데로 뻗기",
  },
} satisfies typeof english;
