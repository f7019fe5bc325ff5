// Both colours' names end in a consonant. No particle that varies directly follows a cell.
import type * as english from "./en-why";

const joined = ({ isToEdge }: english.Terms) => (isToEdge ? "변까지" : "서로");

export const why: typeof english.why = {
  missed_block: (t) =>
    `${t.rival}은 ${t.better} 한 칸만 두면 이기는데, ${t.played}에 두느라 막지 못했어요.`,
  cut_bridge: (t) =>
    `${t.own}이 이을 칸이 둘이었는데 ${t.rival}이 ${t.cell}에 들어왔고, ${t.played}에 두는 바람에 ` +
    `남은 칸도 빼앗겨 끊기게 됐어요.`,
  cut_link: (t) =>
    `${t.own} 돌을 ${joined(t)} 이어 주던 칸에 ${t.rival}의 ${t.cell} 돌이 들어왔는데, ${t.played}에 ` +
    "두느라 다시 잇지 않았어요.",
  lost_ladder: (t) =>
    `1부터 변을 따라 달리는 사다리는 ${t.rival}이 한 걸음마다 막아서, 끝내 변에 닿지 못해요.`,
  dead_cell: (t) =>
    `${t.played} 칸은 돌에 둘러싸여 있어서, 누가 두어도 잇는 데 도움이 되지 않아요.`,
  needless_bridge: (t) =>
    `여기는 ${joined(t)} 잇는 길이 둘이라 ${t.rival}이 하나밖에 못 막으니, ${t.played}에 둔 것은 ` +
    `한 수 낭비예요.`,
  needless: (t) =>
    `색칠한 칸 덕분에 ${t.own} 돌은 이미 ${joined(t)} 안전하게 이어져 있었으니, ${t.played}에 둘 필요가 ` +
    "없었어요.",
  outside: (t) =>
    `${t.better} 칸이나 보라색 칸에서 막아야 했는데 ${t.played}에 두어서, ${t.rival}이 ${t.cell}에 두고 ` +
    `끝까지 건너가요.`,
  no_block: (t) =>
    `${t.played}에 두어서는 ${t.rival}을 막지 못해서, ${t.rival}이 ${t.cell}에 두고 선을 따라 끝까지 건너가요.`,
  only_move: (t) =>
    `${t.played}에 두면 ${t.rival}의 길을 막지 못해서 ${t.rival}이 ${t.cell}에 두고 판을 건너가요. ` +
    `${t.better}에 두어야만 길을 가로막아요.`,
  missed_finish: (t) => `${t.better}에 두었다면 ${t.own}이 양쪽 변을 이어 바로 이겼어요.`,
  missed_win: (t) => `${t.better}에 두었다면 ${t.own}의 양쪽 변이 끊을 수 없게 이어졌어요.`,
  lets_win: (t) =>
    `${t.played}에 두어도 ${t.rival}이 ${t.cell}에 두면 양쪽 변이 안전하게 이어져서 막을 수 없어요.`,
  futile_bridge: (t) =>
    `${t.played}에 두어도 ${t.rival}이 남은 칸 ${t.cell}에 두면 그만이라, 다리는 끊기지 않아요.`,
  futile: (t) =>
    `${t.played}에 두어도 ${t.rival}이 ${t.cell}에 받아 선을 따라 돌아가니 끊기지 않아요.`,
  too_close: (t) => `${t.played}에서 너무 바짝 막아서, ${t.rival}이 ${t.cell} 쪽으로 돌아 나가요.`,
  lets_join: (t) =>
    `${t.played}에 두느라 ${t.rival}을 막지 못해서, ${t.rival}이 ${t.cell}에 두면 ` +
    `${t.isToEdge ? "변까지 가는" : "돌을 잇는"} 길이 너무 많아 다 막을 수 없어요.`,
  missed_link: (t) =>
    `${t.played} 대신 ${t.better}에 두었다면 ${t.own} 돌이 ${joined(t)} 안전하게 이어졌어요.`,
  on_the_rim: (t) =>
    `초반에 ${t.played} 칸은 너무 가장자리라, 테두리 친 가운데보다 뻗어 갈 길이 적어요.`,
  creeping: (t) =>
    `${t.played}에 두면 한 걸음뿐이지만, ${t.better}까지 뛰면 더 멀리 가면서도 똑같이 안전해요.`,
  far_away: (t) =>
    `${t.played} 칸은 싸움터에서 멀어서, ${t.rival}이 ${t.cell}에 두고 선을 따라 마음껏 나아가요.`,
  open_route: (t) =>
    `${t.played}에 두면 ${t.rival}의 이 길이 그대로 열려 있지만, ${t.better}에 두면 길을 가로막아요.`,
  off_route: (t) =>
    `${t.played} 대신 ${t.better}에 두었다면 ${t.own}이 건너갈 길의 빈틈 하나를 메웠어요.`,
  answered: (t) => `${t.played}에 두면 ${t.rival}이 ${t.cell}에 받고, 이 길로 판을 건너가려 해요.`,
  strong_opening: (t) =>
    `첫 돌로 ${t.played} 칸은 너무 좋아서 ${t.rival}이 교환해 가져가요: 테두리 친 칸에 두면 엇비슷해요.`,
  weak_opening: (t) =>
    `첫 돌로 ${t.played} 칸은 너무 약해서 ${t.rival}이 앞서 가요: 테두리 친 칸에 두면 엇비슷해요.`,
  missed_swap: (t) =>
    `${t.rival}의 첫 돌 ${t.cell} 자리가 좋아서, ${t.own}이 교환해 가져올 만했어요.`,
  bad_swap: (t) =>
    `${t.rival}의 첫 돌 ${t.cell} 자리는 약한데, ${t.own}이 그 돌을 가져오느라 한 수를 썼어요.`,
};

export const key: typeof english.key = {
  played: "둔 수",
  better: "더 좋은 수",
  safe: "안전한 연결",
  broken: "뚫린 연결",
  open: "아직 열린 길",
  mustplay: "막아야 할 곳",
  dead: "쓸모없는 칸",
  reply: "상대의 다음 수",
  sequel: "이어지는 수",
};
