import { count } from "../../../text/en-grammar";

export const enSetup = {
  people: "2 players · 5 min",
  headStart: {
    help: "Whoever carries it starts behind: the other side begins with stones on the board.",
    amount: (n: number) => `${count(n, "stone")} behind`,
  },
  setup: {
    size: "Board size",
    swap: "Swap rule",
    swapHelp: "The second player may take over the first stone.",
    noSwap: "There is no swap in a game with a handicap.",
    autoSize: "Size: automatic",
  },
};
