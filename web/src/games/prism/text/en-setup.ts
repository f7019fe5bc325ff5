import { count } from "../../../text/en-grammar";

export const enSetup = {
  people: "2–6 players · 15 min",
  headStart: {
    help: "A stronger player begins with extra cells counted against them.",
    amount: (n: number) => `+${count(n, "cell")}`,
  },
};
