import type { HexView } from "../../backend/schema";
import { words } from "../../text";
import { forInput } from "../../ui/input";
import type { TableUi } from "../tableUi";
import { HexPlay } from "./HexPlay";
import { isSwap } from "./moves";
import { hexWords } from "./text";

export const table: TableUi<HexView> = {
  Play: HexPlay,
  prompt({ colour, can_swap }) {
    const t = hexWords();
    if (can_swap) return t.maySwap;
    return `${t.prompts[(colour ?? 1) - 1]} ${forInput(t.howToChoose)}`.trim();
  },

  announce({ owners, movers }, move, nameOf) {
    const name = nameOf(owners[(movers.at(-1) ?? 1) - 1] ?? 0);
    return isSwap(move) ? hexWords().swapped(name) : words().table.played(name, move);
  },

  played: ({ owners, movers, placed, cleared }) =>
    movers.map((colour, ply) => ({
      seat: owners[colour - 1] ?? 0,
      cells: (ply >= cleared && placed[ply]) || "",
    })),

  needsTelling: isSwap,

  tagLine: ({ owners }, seat) => hexWords().goals[owners.indexOf(seat)],
};
