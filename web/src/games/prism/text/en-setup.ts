export const enSetup = {
  people: "2–6 players · 5–60 min",
  headStart: {
    help: "Whoever carries it has extra cells counted against them.",
    amount: (n: number) => `${n}-cell penalty`,
  },
  unratedBoard: "Quick games are never rated. Full ones are.",
  setup: {
    length: "Length of the game",
    quick: "Quick",
    full: "Full",
    quickTimer: "Running out places your preview if it fits, or else a random piece.",
    quickTitle: "Quick Prism Hex",
  },
};
