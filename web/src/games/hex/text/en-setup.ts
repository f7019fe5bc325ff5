import { count } from "../../../text/en-grammar";

export const enSetup = {
  people: "2 players · 5 min",
  headStart: {
    help: "The stronger player lets the other begin with stones on the board.",
    amount: (n: number) => `Gives ${count(n, "stone")}`,
  },
  setup: {
    size: "Board size",
    swap: "Swap rule",
    swapHelp: "The second player may take over the first stone.",
    noSwap: "There is no swap in a game with a head start.",
    autoSize: "Size: automatic",
  },
};
