import { count, theirs } from "../../../text/en-grammar";
import { colours, puzzles } from "./en-puzzles";
import { enSetup } from "./en-setup";

const pieces: Record<string, string> = {
  dot: "Dot",
  pair: "Pair",
  bar3: "Short bar",
  bend3: "Small bend",
  triangle: "Triangle",
  bar4: "Bar",
  wave4: "Small wave",
  diamond: "Diamond",
  arch: "Arch",
  propeller: "Propeller",
  bar5: "Long bar",
  step: "Step",
  bend5: "Big bend",
  vee: "Vee",
  wave5: "Big wave",
  branch: "Branch",
  snake: "Snake",
  fork: "Fork",
};

const ENDING =
  "When nobody can move, the fewest cells left wins. In the full game, two players take two colours each.";

export default {
  ...enSetup,
  name: "Prism Hex",
  pitch: "Link your gems corner to corner, and leave the others no room.",
  rules: [
    "Your first piece covers your ★. Then take turns, one piece each.",
    "Link each new piece to your colour by a bridge, from corner to corner.",
    "Your own colour must never touch. Other colours may.",
    "One piece lying across a bridge cuts it. Two different pieces do not.",
  ],
  rulesEnd: [
    `${ENDING} Drag a piece onto the board or tap the board to try it, and tap again to place it.`,
    `${ENDING} The [ and ] keys choose a piece, N finds a fit, and Enter places it.`,
  ],
  resignAsk: "A bot plays the rest for you.",
  board: "Prism Hex board. N finds a fit, arrow keys nudge it, and Enter places it.",
  colours,
  chapters: {
    controls: "The controls",
    rules: "The rules",
    strategy: "Playing well",
    "middle-game": "The middle game",
  },
  puzzles,
  rating: {
    rule: "Your place counts, in a Full game with no hint, analysis, undo or handicap. Quick games do not.",
    board: (players: number) => `${players} players`,
  },
  box: "Gem box",
  boxOf: (name: string) => `Gem box: ${name}`,
  glowing: (name: string, n: number) => `${name}: ${count(n, "glowing cell")}`,
  sizes: "Piece size",
  all: "All",
  noneLeft: "None of this size left.",
  allPlaced: "Every piece is on the board.",
  piece: (name: string, size: number, fits: boolean) =>
    `${pieces[name]}, ${count(size, "cell")}${fits ? "" : ", fits nowhere"}`,
  pieceName: (name: string) => pieces[name] ?? "",
  tab: (n: number) => String(n),
  cellsLeftUnit: " left",
  cellsLeftLong: (n: number) => `${count(n, "cell")} left`,
  prompt: ["Choose a piece.", "Choose a piece with the [ and ] keys."],
  firstPrompt: [
    "Choose a piece to cover your ★.",
    "Choose a piece for your ★ with the [ and ] keys.",
  ],
  land: ["Tap the board near a glowing cell.", "Press N to find a fit. Q and E turn the piece."],
  confirm: ["It fits. Tap it again, or press Place.", "It fits. Press Enter to place it."],
  queue: ["It fits. Place queues it for your turn.", "It fits. Enter queues it for your turn."],
  offBoard: "Part of it is off the board. Turn it, or move it.",
  fitsLater: "It fits for now. Place it when your turn comes.",
  fitsNowhere: "This piece fits nowhere.",
  myArea: "Go to my area",
  left: "Turn left",
  right: "Turn right",
  flip: "Flip",
  nextFit: "Find the next fit",
  nudge: {
    ArrowLeft: "Nudge left",
    ArrowUp: "Nudge up",
    ArrowDown: "Nudge down",
    ArrowRight: "Nudge right",
  },
  resultLeft: (n: number) => `${n} left`,
  resultGiven: (n: number, given: number) => `${n} + ${given} = ${n + given}`,
  keys: {
    piece: "Choose a piece",
    tabs: "Filter by size",
    turn: "Turn",
    boxes: "Everyone's gem boxes",
  },
  refusals: {
    misses_start: "Your first piece must cover your ★.",
    touches_own: "It touches your own colour.",
    no_bridge: "It needs a bridge to your own colour.",
    bridge_blocked: "The marked piece cuts that bridge.",
  },
  review: {
    best: "best",
    gains: (cells: string) => `${cells} cells`,
  },
  forPeople: (n: number) => `for ${n}`,
  importFaults: {
    no_such_piece: "That colour has no such piece.",
  },
  lab: {
    title: "Polyhex lab",
    pitch: "Shapes, symmetry and printing, for a maths lesson.",
  },
  effects: {
    cells: (n: number) => count(n, "cell"),
    opens_anchors: (n: number) => `opens ${count(n, "glowing cell")}`,
    covers_anchors: (n: number, name: string) => `covers ${n} of ${theirs(name)} glowing cells`,
    cuts_bridges: (n: number, name: string) => `cuts ${n} of ${theirs(name)} bridges`,
    nears_centre: () => "reaches for the centre",
  },
};
