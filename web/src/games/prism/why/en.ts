import { count } from "../../../text/en-grammar";

/** What a sentence may name: colours, and numbers of cells. */
export interface Terms {
  colour: string;
  /** The rival or the partner that it is about, or "". */
  other: string;
  cells: number;
  better: number;
}

export const en = {
  kinds: {
    shut_out: ({ colour, other }: Terms) =>
      other
        ? `${other} can now shut ${colour} out of the outlined area, which the better move keeps open.`
        : `${colour} is left with no way into the outlined area, and the better move opens one.`,
    less_room: ({ colour }: Terms) =>
      `${colour} lets the outlined area go, and the better move gets there first.`,
    far_off: ({ colour }: Terms) =>
      `${colour} stays far from the free space in the outline, and the better move heads for it.`,
    stays_home: ({ colour }: Terms) =>
      `${colour} hangs back, and the better move heads for the centre, where there is more room.`,
    gap: ({ other }: Terms) =>
      `A gap lets ${other} through to the outlined area, and the better move closes it.`,
    stranded: ({ colour, other, cells }: Terms) =>
      other
        ? `${colour}'s ${cells}-cell piece had to go down now: after ${other}'s reply it fits nowhere.`
        : `${colour}'s ${cells}-cell piece had to go down now: after this move it fits nowhere.`,
    small_early: ({ colour, cells, better }: Terms) =>
      `${colour} spends a ${cells}-cell piece that the last small gaps will need, while a ${better}-cell piece still fits.`,
    smaller: ({ colour, cells, better }: Terms) =>
      `${colour} puts down only ${count(cells, "cell")}, when there is room for a piece of ${better}.`,
    block_next: ({ other, cells }: Terms) =>
      `${other} moves next, and keeps ${count(cells, "glowing cell")} that the better move takes away.`,
    block: ({ other, cells }: Terms) =>
      `${other} keeps ${count(cells, "glowing cell")} that the better move takes away.`,
    few_glowing: ({ colour, cells, better }: Terms) =>
      `${colour} gets ${cells ? "only " : ""}${count(cells, "new glowing cell")} to go on from, and the better move gets ${better}.`,
    own_way: ({ colour, other, cells }: Terms) =>
      `${colour} gets in the way of its own partner, ${other}, who loses ${count(cells, "glowing cell")}.`,
    other: ({ colour }: Terms) =>
      `The two moves look alike, but the better one leaves ${colour} better places for later pieces.`,
  },
  sides: ["Played", "Better"],
  counts: {
    placed: "Cells placed",
    glowing: "Glowing cells",
    others_glowing: "Glowing cells",
    room: "Room",
    reached: "Outlined cells in reach",
  },
  legend: {
    glowing: "glowing cell: a piece can start here",
    room: "room: this colour gets there first",
    reply: "likely reply",
  },
};
