import type { RatingRules } from "../../progress/results";

// Measured as docs/strength.md says.
const TWO = { ratings: [820, 1030, 1340, 1500, 1880, 2200, 2490, 2650] };
const MORE = { ratings: [850, 1040, 1330, 1500, 1710, 1850, 1990, 2100] };

export const rating: RatingRules = {
  option: "players",
  boards: [2, 3, 4, 5, 6],
  usual: 4,
  optionsFor: (players) => ({ players }),
  favoursFirst: () => false,
  scale: (players) => (players > 2 ? MORE : TWO),
};
