/** What a sentence may name. `own` is the colour that moved, and the rest are cells. */
export interface Terms {
  own: string;
  rival: string;
  played: string;
  better: string;
  /** The opponent's answer, the stone that broke in, or the first stone. */
  cell: string;
  /** Whether the link in question leads to an edge, and not to another group. */
  isToEdge: boolean;
}

const joined = ({ isToEdge }: Terms) => (isToEdge ? "to the edge" : "to each other");

export type Sentences = Record<string, (terms: Terms) => string>;

export const why = {
  missed_block: (t) =>
    `${t.rival} needed only ${t.better} to finish its chain, and ${t.played} did not block it.`,
  cut_bridge: (t) =>
    `${t.own} had two cells by which to join here: ${t.rival} took ${t.cell}, and ${t.played} leaves ` +
    `it free to take the other and cut.`,
  cut_link: (t) =>
    `${t.rival}'s ${t.cell} broke into the cells that joined ${t.own}'s stones ${joined(t)}, and ` +
    `${t.played} did not mend the link.`,
  lost_ladder: (t) =>
    `Running along the edge from 1 gets nowhere: ${t.rival} blocks every step of this ladder, until ` +
    `${t.own} has no more room.`,
  dead_cell: (t) =>
    `A stone on ${t.played} is wasted: it is so hemmed in that it can help neither side's chain.`,
  needless_bridge: (t) =>
    `${t.played} wastes a turn: ${t.own} had two ways to ${t.isToEdge ? "reach the edge" : "join"} ` +
    `here, and ${t.rival} could block only one.`,
  needless: (t) =>
    `${t.played} wastes a turn: ${t.own} was already safely joined ${t.isToEdge ? "to the edge" : "here"}, ` +
    `with more ways than ${t.rival} can block.`,
  outside: (t) =>
    `${t.own} had to block at ${t.better} or on a purple cell: after ${t.played}, ${t.rival} can play ` +
    `${t.cell} and cross the whole board.`,
  no_block: (t) =>
    `${t.played} does not block ${t.rival}, who can play ${t.cell} and then cross the whole board ` +
    `along the line.`,
  only_move: (t) =>
    `${t.played} is not in ${t.rival}'s way, so ${t.rival} can play ${t.cell} and cross the board: ` +
    `only ${t.better} gets in the way.`,
  missed_finish: (t) => `${t.better} would have finished ${t.own}'s chain and won at once.`,
  missed_win: (t) =>
    `${t.better} would have joined ${t.own} from edge to edge, by links that cannot be cut.`,
  lets_win: (t) =>
    `${t.played} does not stop ${t.rival}, who plays ${t.cell} and is safely joined from edge to edge.`,
  futile_bridge: (t) =>
    `${t.played} cuts nothing: ${t.rival} had two ways to join here, and just takes the other, ${t.cell}.`,
  futile: (t) =>
    `${t.played} cuts nothing: ${t.rival} answers at ${t.cell}, and goes round it along the line.`,
  too_close: (t) =>
    `${t.played} blocks from too close: ${t.rival} just goes round it, at ${t.cell}.`,
  lets_join: (t) =>
    `${t.played} does not block ${t.rival}, who can now play ${t.cell} and then cannot be kept ` +
    `${t.isToEdge ? "from its edge" : "from joining up"}.`,
  missed_link: (t) =>
    `${t.better} would have joined ${t.own}'s stones safely ${joined(t)}, and ${t.played} does not.`,
  on_the_rim: (t) =>
    `${t.played} is too near the side so early: a stone in the outlined middle has more ways to go.`,
  creeping: (t) =>
    `${t.played} is only one step, where a jump to ${t.better} goes further and is just as safe.`,
  far_away: (t) =>
    `${t.played} is far from the fight, so ${t.rival} is free to go on at ${t.cell}, along the line.`,
  open_route: (t) =>
    `${t.played} leaves ${t.rival}'s way across the board open, and ${t.better} would have stood in it.`,
  off_route: (t) =>
    `${t.better} would have filled a gap in ${t.own}'s own way across, and ${t.played} fills none.`,
  answered: (t) =>
    `${t.played} does not hold ${t.rival} up: it answers at ${t.cell}, and keeps this way across.`,
  strong_opening: (t) =>
    `${t.played} is so good a first stone that ${t.rival} can take it over by swapping: the outlined ` +
    `cells give an even game.`,
  weak_opening: (t) =>
    `${t.played} is too weak a first stone, so ${t.rival} starts ahead: the outlined cells are stronger, yet not worth swapping.`,
  missed_swap: (t) =>
    `${t.rival}'s first stone on ${t.cell} is strong, and ${t.own} could have taken it over by swapping.`,
  bad_swap: (t) =>
    `${t.rival}'s first stone on ${t.cell} is weak, so ${t.own} spent a turn on taking over a poor stone.`,
} satisfies Sentences;

export const key = {
  played: "Played",
  better: "Better",
  safe: "Sure way",
  broken: "Broken into",
  open: "Still to build",
  mustplay: "Block here",
  dead: "Of no use",
  reply: "Their answer",
  sequel: "What follows",
};
