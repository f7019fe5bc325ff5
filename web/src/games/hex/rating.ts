import { range } from "../../lists";
import type { RatingRules } from "../../progress/results";
import { SWAP_FROM } from "./setup";

// Measured on 7×7 and 11×11, as docs/strength.md says.
const SMALL = {
  ratings: [770, 1080, 1380, 1500, 1610, 1740, 1790, 1810],
  firstMove: [30, 30, 30, 220, 260, 350, 350, 350],
};
const LARGE = {
  ratings: [570, 940, 1220, 1500, 1640, 1860, 2120, 2250],
  firstMove: [10, 10, 10, 60, 220, 350, 350, 350],
};

export const rating: RatingRules = {
  option: "size",
  boards: range(13).map((n) => n + 7),
  usual: 7,
  optionsFor: (size) => ({ size, swap: size >= SWAP_FROM }),
  favoursFirst: ({ swap }) => !swap,
  scale: (size) => (size < 9 ? SMALL : LARGE),
};
