import type english from "./en";

export default {
  part: "활동",
  parts: { draw: "그리기", find: "모두 찾기", browse: "둘러보기", facts: "원리", print: "인쇄" },
  pad: "그림판",
  padCell: (n) => `${n}번 칸`,
  drawHelp: "칸을 골라 모양을 그려 보세요.",
  apart: "모든 칸이 변을 맞대고 이어져야 해요.",
  clear: "지우기",
  cells: "칸 수",
  size: (n) => `${n}칸`,
  orientations: (n) => `놓는 방향 ${n}가지`,
  mirrors: (n) => (n ? `대칭축 ${n}개` : "대칭축 없음"),
  turns: (order) => (order > 1 ? `${360 / order}°씩 돌려도 같은 모양` : "회전 대칭 없음"),
  inSet: "게임에 나오는 18개 블록 중 하나예요.",
  notInSet: "게임에는 없는 모양이에요.",
  add: "추가하기",
  found: (n, total) => `${total}가지 중 ${n}가지 찾음`,
  needs: (n) => `${n}칸짜리 모양을 그려 보세요.`,
  isNew: "새로운 모양이에요!",
  repeat: (n) => `${n}번 모양을 돌리거나 뒤집거나 옮긴 것이에요.`,
  allFound: "모두 찾았어요!",
  restart: "처음부터",
  restartAsk: "지금까지 찾은 모양이 모두 지워져요.",
  shapes: (n) => `모두 ${n}가지예요. 빨간 것은 게임에 나오는 블록이에요.`,
  shape: (n) => `${n}번 모양`,
  sheet: "인쇄할 것",
  myShapes: "내가 찾은 모양",
  myShapesHelp: "‘모두 찾기’에서 찾은 모양이에요.",
  setFor: (people) => `프리즘 헥스 세트, ${people}명`,
  quickSetFor: (people) => `프리즘 헥스 짧은 게임 세트, ${people}명`,
  setHelp: (mm, inParts) =>
    `배율 100%로 컬러 인쇄하면 판과 블록 모두 한 칸이 ${mm}mm예요. ` +
    (inParts ? "판은 점선을 따라 잘라서 이어 붙이세요. " : "") +
    "블록은 뒤집어서도 쓰니까 뒷면도 칠해 두세요.",
  paperRules: "게임 방법",
  paperEnd: "놓을 곳이 없으면 끝나요. 모두 끝나면 남은 칸이 가장 적은 사람이 이겨요.",
  paperTwoColours: "둘이서는 마주 보는 두 색씩 맡아요.",
  boardPart: (n, total) => (total > 1 ? `판 ${n}/${total}` : "판"),
  facts: {
    boards: (pieces, cells) => [
      "판은 얼마나 찰까",
      `한 색의 블록 ${pieces}개는 모두 ${cells}칸이에요. 블록을 전부 놓으면 판이 이만큼 차요. ` +
        "둘이 할 때는 네 색을 써요.",
    ],
    people: (n) => `${n}명`,
    full: (pieces, cells, percent) => `${cells}칸 중 ${pieces}칸: ${percent}%`,
    tightest: (people, spare) => [
      `${people}명일 때 가장 빡빡한 까닭`,
      `남는 칸이 ${spare}칸뿐이고 한 사람 몫도 가장 적어서 서로 가장 치열하게 막아요. ` +
        "둘이 할 때도 같은 판을 쓰지만, 블록의 절반이 내 것이에요.",
    ],
    share: (people, cells, each) => `${people}명: ${cells} ÷ ${people} = 한 사람에 ${each}칸`,
    bridge: (radii, neighbours) => [
      `다리는 반지름의 ${radii}배`,
      "정육각형은 중심에서 꼭짓점까지의 반지름이 한 변과 같아요. 그래서 다리의 중심에서 중심까지는 " +
        `반지름, 변, 반지름이에요. 이웃한 두 칸은 √3 ≈ ${neighbours}배만 떨어져 있어요.`,
    ],
    shapes: (all, cells, ours) => [
      `${all}가지 모양 중 ${ours}가지`,
      `돌리거나 뒤집어서 같은 것을 하나로 치면 ${cells}칸 이하의 모양은 ${all}가지예요. ` +
        "테두리가 있는 빨간 모양이 게임에 쓰는 블록이에요.",
    ],
    ours: (cells, ours, all) => `${cells}칸: ${all}가지 중 ${ours}가지`,
    gaps: (cells, gaps, gapCells) => [
      "방향이 많으면 잘 들어가요",
      `${cells}칸짜리 모양을 ${gapCells}칸짜리 빈자리 ${gaps}가지에 모두 넣어 봤어요. 대칭이 적은 ` +
        "모양일수록 놓는 방향이 많고, 평균적으로 더 많은 자리에 들어가요.",
    ],
    fits: (ways, mean) => `방향 ${ways}가지: 평균 ${mean}곳에 들어가요`,
  },
  worksheet: {
    both: "학습지와 정답",
    title: "학습지",
    key: "정답",
    name: "이름:",
    draw: (cells) =>
      `${cells}칸을 변끼리 이어 만든 모양을 모두 색칠해 보세요. 돌리거나 뒤집어서 같으면 같은 ` +
      "모양이에요. 모두 몇 가지인가요?",
    turn: "돌리고 뒤집을 수 있을 때, 각 모양을 판에 놓는 방향은 몇 가지인가요?",
    gap: "흰 모양은 빈자리예요. 회색 블록이 각각 들어갈까요? 돌리고 뒤집어도 돼요.",
    yes: "예",
    no: "아니요",
    table: (cells) =>
      `한 색의 블록은 모두 ${cells}칸이에요. 한 사람이 한 색을 맡고, 둘이 할 때만 두 색씩 맡아요. ` +
      "표를 채워 보세요. 몇 명일 때 한 사람 몫이 가장 적나요?",
    rows: {
      people: "인원",
      cells: "판의 칸 수",
      pieces: "모든 블록의 칸 수",
      percent: "채워지는 비율(%, 반올림)",
      each: "한 사람 몫(소수 첫째 자리)",
    },
    bridge:
      "회색 두 칸은 다리로 이어져 있어요. 칸의 중심에서 꼭짓점까지가 반지름이에요. " +
      "두 중심 사이의 거리는 반지름의 몇 배인가요?",
  },
} satisfies typeof english;
