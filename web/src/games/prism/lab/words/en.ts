import { count } from "../../../../text/en-grammar";

type Fact = [title: string, body: string];

export default {
  part: "Activity",
  parts: { draw: "Draw", find: "Find all", browse: "Browse", facts: "Facts", print: "Print" },
  pad: "Drawing pad",
  padCell: (n: number) => `Cell ${n}`,
  drawHelp: "Choose cells to draw a shape.",
  apart: "The cells must all join up, side to side.",
  clear: "Clear",
  cells: "Cells",
  size: (n: number) => count(n, "cell"),
  orientations: (n: number) => count(n, "orientation"),
  mirrors: (n: number) => (n ? count(n, "mirror line") : "No mirror line"),
  turns: (order: number) =>
    order > 1 ? `Looks the same every ${360 / order}°` : "No turning symmetry",
  inSet: "It is one of the game's 18 pieces.",
  notInSet: "It is not in the game's set.",
  add: "Add it",
  found: (n: number, total: number) => `${n} of ${total} found`,
  needs: (n: number) => `Draw a shape of ${count(n, "cell")}.`,
  isNew: "A new one!",
  repeat: (n: number) => `That is number ${n} again, turned, flipped or moved.`,
  allFound: "You have found them all!",
  restart: "Start over",
  restartAsk: "The shapes that you have found are cleared.",
  shapes: (n: number) => `${count(n, "shape")}. Red ones are in the game.`,
  shape: (n: number) => `Shape ${n}`,
  sheet: "Sheet",
  myShapes: "The shapes that I found",
  myShapesHelp: "These are your finds under “Find all”.",
  setFor: (people: number) => `Prism Hex set, ${people} players`,
  quickSetFor: (people: number) => `Quick Prism Hex set, ${people} players`,
  setHelp: (mm: number, inParts: boolean) =>
    `Print it in colour at 100%, and a cell is ${mm} mm across, on the board and the pieces alike. ` +
    (inParts ? "Cut the board's parts along their dashed frames and tape them. " : "") +
    "Pieces get flipped, so colour their backs.",
  paperRules: "How to play",
  paperEnd: "Whoever can place nothing is finished. When all are, the fewest cells left wins.",
  paperTwoColours: "Two players take two opposite colours each.",
  boardPart: (n: number, total: number) => (total > 1 ? `Board, part ${n} of ${total}` : "Board"),
  facts: {
    boards: (pieces: number, cells: number): Fact => [
      "How full a board gets",
      `A colour's ${pieces} pieces cover ${cells} cells. If every piece were placed, this much of ` +
        "each board would be filled. Two people play four colours.",
    ],
    people: (n: number) => `${n} people`,
    full: (pieces: number, cells: number, percent: number) =>
      `${pieces} of ${cells} cells: ${percent}%`,
    tightest: (people: number, spare: number): Fact => [
      `Why ${people} people is tightest`,
      `Their board has only ${spare} cells to spare, and each person has the least of it. So they ` +
        "block each other most. Two people fill the same board, but half of the pieces are their own.",
    ],
    share: (people: number, cells: number, each: string) =>
      `${people} people: ${cells} ÷ ${people} = ${each} cells each`,
    bridge: (radii: number, neighbours: string): Fact => [
      `A bridge is ${radii} radii long`,
      "A hexagon's radius, from its centre to a corner, equals its side. So from centre to centre, " +
        `a bridge is a radius, a side and a radius. Neighbours are only √3 ≈ ${neighbours} radii apart.`,
    ],
    shapes: (all: number, cells: number, ours: number): Fact => [
      `${all} shapes, and ${ours} are ours`,
      `Counting turns and flips as the same, there are ${all} shapes of up to ${cells} cells. ` +
        "The red ones, in frames, are the game's pieces.",
    ],
    ours: (cells: number, ours: number, all: number) =>
      `${count(cells, "cell")}: ${ours} of ${all}`,
    gaps: (cells: number, gaps: number, gapCells: number): Fact => [
      "More orientations fit more gaps",
      `Every shape of ${cells} cells is tried in all ${gaps} gaps of ${gapCells} cells. A shape with ` +
        "less symmetry has more ways to lie, and on average it fits more of them.",
    ],
    fits: (ways: number, mean: number) => `${ways} orientations: fits ${mean} gaps on average`,
  },
  worksheet: {
    both: "Worksheet and answer key",
    title: "Worksheet",
    key: "Answer key",
    name: "Name:",
    draw: (cells: number) =>
      `Shade every shape of ${cells} cells that join side to side. Turns and flips count as the ` +
      "same shape. How many are there?",
    turn: "In how many different ways can each shape lie on the grid, if you may turn and flip it?",
    gap: "The white shape is a gap. Does each grey piece fit into it? You may turn and flip them.",
    yes: "yes",
    no: "no",
    table: (cells: number) =>
      `A colour's pieces cover ${cells} cells. Each person plays one colour, but in a game for two, ` +
      "each plays two. Fill in the table. With how many people does each get the fewest cells?",
    rows: {
      people: "People",
      cells: "Cells on the board",
      pieces: "Cells of all the pieces",
      percent: "Board filled, in whole %",
      each: "Board cells per person, to 0.1",
    },
    bridge:
      "The grey cells are joined by a bridge. A cell's radius runs from its centre to a corner. " +
      "How many radii apart are the two centres?",
  },
};
