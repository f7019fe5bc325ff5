import type { en } from "./en";

export const ko: typeof en = {
  kinds: {
    shut_out: ({ colour, other }) =>
      other
        ? `${other}의 다음 수에 테두리 안으로 가는 ${colour}의 길이 막히는데, 더 좋은 수는 그 길을 지켜요.`
        : `테두리 안으로 들어갈 ${colour}의 길이 없는데, 더 좋은 수는 그 길을 열어요.`,
    less_room: ({ colour }) => `${colour} 쪽이 놓친 테두리 안의 자리에 더 좋은 수는 먼저 닿아요.`,
    far_off: ({ colour }) =>
      `${colour} 블록이 테두리 안의 빈자리에서 먼데, 더 좋은 수는 그쪽으로 뻗어요.`,
    stays_home: ({ colour }) =>
      `${colour} 블록이 뒤에 머무는데, 더 좋은 수는 자리가 넓은 가운데로 뻗어요.`,
    gap: ({ other }) =>
      `${other} 블록이 틈을 지나 테두리 안으로 들어오는데, 더 좋은 수는 그 틈을 막아요.`,
    stranded: ({ colour, other, cells }) =>
      `${colour}의 ${cells}칸 블록은 ${other ? `${other}의 다음 수` : "이 수"} 뒤에는 놓을 곳이 없어서 지금 놓아야 했어요.`,
    small_early: ({ colour, cells, better }) =>
      `${better}칸 블록을 놓을 수 있는데, 마지막 좁은 틈에 필요한 ${colour}의 ${cells}칸 블록을 벌써 썼어요.`,
    smaller: ({ colour, cells, better }) =>
      `${better}칸 블록을 놓을 수 있는데, ${colour}의 ${cells}칸 블록을 놓았어요.`,
    block_next: ({ other, cells }) =>
      `바로 다음 차례인 ${other}의 빛나는 칸 ${cells}개를 더 좋은 수는 없애요.`,
    block: ({ other, cells }) => `그대로 남은 ${other}의 빛나는 칸 ${cells}개를 더 좋은 수는 없애요.`,
    few_glowing: ({ colour, cells, better }) =>
      `${colour}의 새 빛나는 칸이 ${cells}개인데, 더 좋은 수로는 ${better}개가 생겨요.`,
    own_way: ({ colour, other, cells }) =>
      `${colour} 블록이 같은 편인 ${other}의 빛나는 칸 ${cells}개를 없애요.`,
    other: ({ colour }) =>
      `두 수가 비슷해 보여도, 더 좋은 수가 ${colour}의 남은 블록에 더 좋은 자리를 남겨요.`,
  },
  sides: ["둔 수", "더 좋은 수"],
  counts: {
    placed: "놓은 칸",
    glowing: "빛나는 칸",
    others_glowing: "빛나는 칸",
    room: "차지할 자리",
    reached: "테두리 안에 닿는 칸",
  },
  legend: {
    glowing: "빛나는 칸: 블록을 이을 곳",
    room: "차지할 자리: 이 색이 먼저 닿는 곳",
    reply: "예상되는 다음 수",
  },
};
