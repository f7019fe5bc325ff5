import type { PrismView } from "../../backend/schema";
import { cellsOf } from "../../board/cells";
import * as drawn from "../../board/Marks.module.css";
import type { ReviewUi } from "../game";
import { Gem } from "./Gem";
import { prismWords } from "./text";

export const review: ReviewUi<PrismView> = {
  describe({ hands, quick }) {
    const { forPeople, setup } = prismWords();
    const table = forPeople(new Set(hands.map(({ seat }) => seat)).size);
    return quick ? `${table} · ${setup.quick}` : table;
  },
  boardAt({ start, steps }, ply) {
    const added = steps
      .slice(0, ply)
      .flatMap(({ colour, cells }) => (cells ? [{ colour, move: cells }] : []));
    return { ...start, colour: steps[ply]?.colour ?? null, placed: [...start.placed, ...added] };
  },

  Ghost: ({ move, colour }) => <Gem colour={colour} cells={cellsOf(move)} class={drawn.ghost} />,
  coversCells: () => true,
  nameOf: () => "",

  formats: [],
};
