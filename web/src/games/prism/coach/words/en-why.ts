import { count } from "../../../../text/en-grammar";

/** What a sentence may name: colours, and numbers of cells. */
export interface Terms {
  colour: string;
  /** The free cells that a block keeps a rival from, or 0 if they are few. */
  space: number;
  /** The rival or the partner that it is about, or "". */
  other: string;
  /** The rival's other colour, if it is about both. */
  second: string;
  cells: number;
  better: number;
}

const leading = (space: number) => (space ? ", which lead into open space" : "");

export const why = {
  kinds: {
    shut_out: ({ colour, other }: Terms) =>
      other
        ? `${other} can now shut ${colour} out of the dotted area, which the better move keeps open.`
        : `${colour} is left with no way into the dotted area, and the better move gives it one.`,
    walled_off: ({ colour }: Terms) =>
      `${colour} may not touch its own colour, so this piece closes its way to the dotted area.`,
    less_room: ({ colour, other }: Terms) =>
      other
        ? `${other} now gets to the dotted area first; the better move wins it for ${colour}.`
        : `${colour} lets the dotted area go, and the better move gets there first.`,
    taken: ({ other }: Terms) =>
      `${other} can now take the dotted place, which the better move gets first.`,
    could_wait: ({ other }: Terms) =>
      `This place could wait, as no rival can reach it yet, but ${other} can take the dotted one.`,
    far_off: ({ colour }: Terms) =>
      `The better move gives ${colour} a much shorter way into the dotted area.`,
    stays_home: ({ colour }: Terms) =>
      `${colour} hangs back, and the better move gains room by heading for the dotted centre.`,
    gap: ({ other }: Terms) =>
      `A gap lets ${other} through to the dotted area, and the better move closes it.`,
    stranded: ({ colour, other, cells }: Terms) =>
      other
        ? `${colour}'s dotted ${cells}-cell piece had to go down now: after ${other}'s reply it fits nowhere.`
        : `${colour}'s dotted ${cells}-cell piece had to go down now: after this move it fits nowhere.`,
    small_early: ({ colour, cells, better }: Terms) =>
      `${colour} spends a ${cells}-cell piece that the last small gaps will need, while a ${better}-cell piece still fits.`,
    smaller: ({ colour, cells, better }: Terms) =>
      `${colour} puts down only ${count(cells, "cell")}, when there is room for a piece of ${better}.`,
    block_next: ({ other, cells, space }: Terms) =>
      `${other} moves next, and the better move takes ${cells} of its glowing cells${leading(space)}.`,
    block: ({ other, cells, space }: Terms) =>
      `The better move blocks ${other}, and takes ${cells} of its glowing cells${leading(space)}.`,
    split: ({ other, second, cells, space }: Terms) =>
      `The better move blocks both ${other} and ${second}, and takes ${cells} glowing cells${leading(space)}.`,
    few_glowing: ({ colour, cells }: Terms) =>
      `The better move gives ${colour} ${cells} more glowing cells to go on from.`,
    dead_end: ({ colour }: Terms) =>
      `${colour} is now stuck, with no piece that fits. The better move leaves it a next move.`,
    awkward: ({ colour, cells, better }: Terms) =>
      `${colour} keeps an awkward piece with ${count(cells, "place")} left, and spends one that has ${better}.`,
    own_way: ({ colour, other, cells }: Terms) =>
      `${colour} gets in the way of its own partner, ${other}, who loses ${count(cells, "glowing cell")}.`,
    other: ({ colour }: Terms) =>
      `The better move leaves ${colour} better placed, though that only shows some turns later.`,
  },
  sides: ["Played", "Better"],
  enlarge: (side: string) => `${side}: show this picture alone`,
  counts: {
    placed: "Cells placed",
    glowing: "Glowing cells",
    others_glowing: "Their glowing cells",
    room: "Room to grow",
    places: "Places for the leftover piece",
    others_reached: "Dotted cells in reach",
    reached: "Dotted cells in reach",
  },
  legend: {
    glowing: "glowing cell",
    room: "room to grow",
    reply: "likely reply",
    marked: "cells to win or lose",
    centre: "centre",
    route: "way in",
  },
};
