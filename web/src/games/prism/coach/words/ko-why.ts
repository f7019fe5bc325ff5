import type { why as english } from "./en-why";

const leading = (space: number) => (space ? " 넓은 곳으로 가는 길을 끊어요" : "요");

export const why: typeof english = {
  kinds: {
    shut_out: ({ colour, other }) =>
      other
        ? `${other}의 다음 수에 점선 안으로 가는 ${colour}의 길이 막히는데, 더 좋은 수는 그 길을 지켜요.`
        : `점선 안으로 들어갈 ${colour}의 길이 없는데, 더 좋은 수는 그 길을 열어요.`,
    walled_off: ({ colour }) =>
      `같은 색끼리는 닿을 수 없어서, 이 블록이 점선 안으로 가는 ${colour}의 길을 스스로 막아요.`,
    less_room: ({ colour, other }) =>
      other
        ? `점선 안에 ${other} 쪽이 먼저 닿는데, 더 좋은 수로는 ${colour} 쪽이 먼저 닿아요.`
        : `${colour} 쪽이 놓친 점선 안의 자리에 더 좋은 수는 먼저 닿아요.`,
    taken: ({ other }) => `${other} 쪽에 빼앗길 점선 자리를 더 좋은 수는 먼저 차지해요.`,
    could_wait: ({ other }) =>
      `이 자리는 아직 아무도 닿지 못해 급하지 않지만, 점선 자리는 ${other} 쪽에 빼앗길 수 있어요.`,
    far_off: ({ colour }) => `더 좋은 수로는 점선 안으로 가는 ${colour}의 길이 훨씬 짧아요.`,
    stays_home: ({ colour }) =>
      `${colour} 블록이 뒤에 머무는데, 더 좋은 수는 가운데로 뻗어서 자리를 넓혀요.`,
    gap: ({ other }) =>
      `${other} 블록이 틈을 지나 점선 안으로 들어오는데, 더 좋은 수는 그 틈을 막아요.`,
    stranded: ({ colour, other, cells }) =>
      `점선으로 그린 ${colour}의 ${cells}칸 블록은 ${other ? `${other}의 다음 수` : "이 수"} 뒤에는 놓을 곳이 없어서 지금 놓아야 했어요.`,
    small_early: ({ colour, cells, better }) =>
      `${better}칸 블록을 놓을 수 있는데, 마지막 좁은 틈에 필요한 ${colour}의 ${cells}칸 블록을 벌써 썼어요.`,
    smaller: ({ colour, cells, better }) =>
      `${better}칸 블록을 놓을 수 있는데, ${colour}의 ${cells}칸 블록을 놓았어요.`,
    block_next: ({ other, cells, space }) =>
      `바로 다음 차례인 ${other}의 빛나는 칸을 더 좋은 수는 ${cells}개 더 줄여${leading(space)}.`,
    block: ({ other, cells, space }) =>
      `더 좋은 수는 ${other}의 길을 막아 빛나는 칸을 ${cells}개 더 줄여${leading(space)}.`,
    split: ({ other, second, cells, space }) =>
      `더 좋은 수는 ${other}, ${second} 두 색을 한꺼번에 막아 빛나는 칸을 ${cells}개 더 줄여${leading(space)}.`,
    few_glowing: ({ colour, cells }) =>
      `더 좋은 수로는 블록을 이어 갈 ${colour}의 빛나는 칸이 ${cells}개 더 많아요.`,
    dead_end: ({ colour }) =>
      `이 수 뒤에는 ${colour} 블록을 놓을 곳이 없지만, 더 좋은 수 뒤에는 계속 둘 수 있어요.`,
    awkward: ({ colour, cells, better }) =>
      `놓을 곳이 ${better}군데인 블록을 쓰고, ${cells}군데뿐인 까다로운 ${colour} 블록을 남겼어요.`,
    own_way: ({ colour, other, cells }) =>
      `${colour} 블록이 같은 편인 ${other}의 빛나는 칸 ${cells}개를 없애요.`,
    other: ({ colour }) => `몇 차례 뒤에야 드러나지만, 더 좋은 수가 ${colour} 쪽에 더 유리해요.`,
  },
  sides: ["둔 수", "더 좋은 수"],
  enlarge: (side) => `${side}: 이 그림만 크게 보기`,
  counts: {
    placed: "놓은 칸",
    glowing: "빛나는 칸",
    others_glowing: "빛나는 칸",
    room: "뻗어 갈 자리",
    places: "남긴 블록을 놓을 곳",
    others_reached: "점선 안에 닿는 칸",
    reached: "점선 안에 닿는 칸",
  },
  legend: {
    glowing: "빛나는 칸",
    room: "뻗어 갈 자리",
    reply: "예상되는 상대 수",
    marked: "얻거나 잃는 칸",
    centre: "가운데",
    route: "들어가는 길",
  },
};
