// Korean particles vary with the sound before them, so none directly follows a name or a cell.

import type english from "./en";
import { puzzles } from "./ko-puzzles";
import { koSetup } from "./ko-setup";

export default {
  ...koSetup,
  name: "헥스",
  pitch: "마주 보는 내 두 변을 상대보다 먼저 이어 보세요.",
  rules: [
    "번갈아 빈칸에 돌을 하나씩 놓아요. 놓은 돌은 움직이지 않아요.",
    "먼저 두는 파랑은 위아래 변을, 주황은 좌우 변을 이어요.",
    "한 칸에는 이웃이 여섯이에요. 이웃한 돌끼리 이어져요.",
    "내 두 변을 먼저 이으면 이겨요. 무승부는 없어요.",
  ],
  rulesEnd: [
    "칸을 한 번 누르면 미리 보고, 한 번 더 누르면 돌을 놓아요.",
    "방향키로 칸을 고르고 엔터 키로 돌을 놓아요.",
  ],
  linkOmits: "링크에는 이름과 해설이 담기지 않고, 결과는 포기나 몰수패일 때만 담겨요.",
  resignAsk: "이번 판은 상대가 이겨요.",
  board: "헥스 판. 방향키로 칸을 고르고 엔터 키로 돌을 놓아요.",
  colours: ["파랑", "주황"],
  goals: ["위아래 잇기", "좌우 잇기"],
  confirm: ["한 번 더 누르면 돌을 놓아요.", "엔터 키를 누르면 돌을 놓아요."],
  howToChoose: ["", "방향키로 칸을 골라요."],
  queue: [
    "놓기를 누르면 내 차례에 놓도록 예약해요.",
    "엔터 키를 누르면 내 차례에 놓도록 예약해요.",
  ],
  numbers: "놓은 순서 보기",
  turnBoard: "판 돌리기",
  swapShort: "교환",
  holds: (cell, colour) => `${cell} 칸${colour ? `에는 ${colour} 돌이 있어요` : "은 비어 있어요"}.`,
  swap: "교환하기",
  prompts: ["위아래를 이으세요.", "좌우를 이으세요."],
  swapped: (name) => `${name}: 교환해서 첫 돌을 대칭 자리로 가져갔어요.`,
  maySwap: "돌을 두거나, 교환해서 첫 돌을 가져오세요.",
  chapters: {
    basics: "첫 돌",
    routes: "다리와 길",
    openings: "첫 수와 교환",
    templates: "변에 잇는 틀",
    ladders: "사다리와 탈출",
    tactics: "위협과 막기",
  },
  puzzles,
  rating: {
    rule: "7 × 7 이상의 판에서 힌트, 분석판, 무르기, 핸디캡 없이 둔 게임만 반영돼요.",
    board: (size) => `${size}\u00a0×\u00a0${size}`,
  },
  learn: {
    firstMoves: "판 크기별 첫 수 지도",
    fill: "판을 무작위로 채우기",
    filled: (blue, orange) => `파랑 ${blue}승, 주황 ${orange}승, 무승부 0번`,
  },
  review: {
    wins: "승",
    loses: "패",
  },
  importFaults: {
    board_size: "판은 가로세로가 같고 3×3부터 19×19까지여야 해요.",
    no_swap: "교환은 두 번째 수에만 할 수 있어요.",
  },
  effects: {
    wins: () => "바로 이기는 수",
    swaps: () => "첫 돌 가져오기",
    stops_win: () => "상대의 승리 막기",
    saves_bridge: () => "다리 지키기",
    makes_bridge: () => "다리 놓기",
    bridges_to_edge: () => "변까지 다리 놓기",
    two_routes: () => "이기는 길 두 개 만들기",
    shortens_route: () => "연결에 한 걸음 더",
    blocks_route: () => "상대의 지름길 막기",
    takes_centre: () => "한가운데 차지",
  },
} satisfies typeof english;
