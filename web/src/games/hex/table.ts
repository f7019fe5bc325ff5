import type { HexView } from "../../backend/schema";
import { words } from "../../text";
import type { TableUi } from "../game";
import { isSwap } from "./HexBoard";
import { HexPlay } from "./HexPlay";
import { hexWords } from "./text";

export const table: TableUi<HexView> = {
  Play: HexPlay,
  prompt: ({ colour }) => hexWords().prompts[(colour ?? 1) - 1] ?? "",

  announce({ owners, black, last }, move, nameOf) {
    const name = nameOf(owners[black.includes(last ?? "") ? 0 : 1] ?? 0);
    return isSwap(move) ? hexWords().swapped(name) : words().table.played(name, move);
  },

  needsTelling: isSwap,

  tagLine: (_, { colour, condition }) => condition || (hexWords().goals[colour - 1] ?? ""),
  resultNote: () => "",
};
