import { puzzles } from "./en-puzzles";
import { enSetup } from "./en-setup";

export default {
  ...enSetup,
  name: "Hex",
  pitch: "Join your two edges before your opponent joins theirs.",
  rules: [
    "Take turns putting one stone on any empty cell. Stones never move.",
    "Blue starts, and joins top to bottom. Orange joins left to right.",
    "A cell has six neighbours. Neighbouring stones make a chain.",
    "The first chain from edge to edge wins. There is never a draw.",
  ],
  rulesEnd: [
    "Tap a cell to try it, and tap it again to place the stone.",
    "The arrow keys choose a cell, and Enter places the stone.",
  ],
  linkOmits:
    "A link holds no names or comments, and a result only if it was a resignation or forfeit.",
  resignAsk: "Your opponent wins this game.",
  board: "Hex board. Arrow keys choose a cell, and Enter places a stone.",
  colours: ["Blue", "Orange"],
  goals: ["Top to bottom", "Left to right"],
  confirm: ["tap again to place your stone.", "press Enter to place your stone."],
  howToChoose: ["", "The arrow keys choose a cell."],
  queue: ["press Place to queue it for your turn.", "press Enter to queue it for your turn."],
  numbers: "Move numbers",
  turnBoard: "Turn the board",
  swapShort: "swap",
  holds: (cell: string, colour?: string) =>
    `${cell} is ${colour ? `taken by ${colour}` : "empty"}.`,
  swap: "Swap",
  prompts: ["Join top to bottom.", "Join left to right."],
  swapped: (name: string) => `${name} swapped, and took over the first stone, mirrored.`,
  maySwap: "Play, or swap to take over the first stone.",
  chapters: {
    basics: "First stones",
    routes: "Bridges and routes",
    openings: "Openings and the swap",
    templates: "Edge templates",
    ladders: "Ladders and escapes",
    tactics: "Threats and blocks",
  },
  puzzles,
  rating: {
    rule: "A game counts on 7 × 7 or larger, with no hint, analysis, undo or handicap.",
    board: (size: number) => `${size}\u00a0×\u00a0${size}`,
  },
  learn: {
    firstMoves: "Map of first moves",
    fill: "Fill the board at random",
    filled: (blue: number, orange: number) => `Blue has won ${blue}, Orange ${orange}. Draws: 0.`,
  },
  review: {
    wins: "wins",
    loses: "loses",
  },
  importFaults: {
    board_size: "The board must be square, from 3 × 3 to 19 × 19.",
    no_swap: "A swap can only be the second move.",
  },
  effects: {
    wins: () => "wins the game",
    swaps: () => "takes over the first stone",
    stops_win: () => "stops a win",
    saves_bridge: () => "saves the bridge",
    makes_bridge: () => "makes a bridge",
    bridges_to_edge: () => "bridges to the edge",
    two_routes: () => "opens two ways to win",
    shortens_route: () => "shortens the way from edge to edge",
    blocks_route: () => "stands on the other side's shortest path",
    takes_centre: () => "takes the centre",
  },
};
