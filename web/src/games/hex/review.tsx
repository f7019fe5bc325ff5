import { useState } from "preact/hooks";
import type { HexView } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import { classes } from "../../classes";
import { range } from "../../lists";
import { Select } from "../../ui/fields";
import type { ReviewUi } from "../game";
import { Stone } from "./HexBoard";
import { isSwap, rewound, SWAP } from "./moves";
import * as css from "./Plot.module.css";
import { SIZES } from "./setup";
import { skin } from "./skin";
import { hexWords } from "./text";

/** The estimate of a winning chance seldom falls by this much after a good move. */
const NOISE = 0.15;

/** A standing in Hex is a seat's chance of winning, from 0 to 1. */
export const review: ReviewUi<HexView> = {
  describe: ({ size }) => `${size} × ${size}`,
  boardAt: ({ start, end }, ply) => ({ ...rewound(end, ply), owners: start.owners }),

  continuation({ colour, size, black, white }, { options, steps: [opening] }, ply) {
    const seat = colour ?? 1;
    const isEarly = black.length + white.length === ply && ply < 2;
    if (!(options.swap && isEarly))
      return { seat, options: { size, swap: false }, setup: { 1: black, 2: white }, first: seat };
    // A stone that is set up cannot be swapped, so the first one is played.
    const moves = ply && opening ? [opening.move] : [];
    return { seat, options: { size, swap: true }, first: opening?.colour ?? seat, moves };
  },

  outlook(leader, chance, proved) {
    const t = hexWords().review;
    return proved ? t.winning(leader) : t.chance(leader, Math.round(100 * chance));
  },

  NextMove({ player, move }) {
    const t = hexWords().review;
    return <>{isSwap(move) ? t.swapsNext(player) : t.nextUp(player, move)}</>;
  },

  Ghost: ({ move, colour }) => <Stone colour={colour} at={cellOf(move)} kind="ghost" />,
  coversCells: (move) => move !== SWAP,
  nameOf: (move) => (move === SWAP ? "" : move),

  mistake({ step: { seat, move }, player, before, after }) {
    const t = hexWords().review;
    const [had, kept] = [before.standings[seat - 1] ?? 0, after.standings[seat - 1] ?? 0];
    const [size, proved] = [had - kept, before.proved && after.proved];
    // A proof that follows an estimate, or the other way round, is news only if the lead changed.
    const isTelling = before.proved === after.proved || (had > 0.5 + NOISE && kept < 0.5 - NOISE);
    if (!isTelling || size < NOISE || before.winning?.includes(move)) return undefined;
    const text = proved ? t.threw(player, move) : t.slipped(player, move, Math.round(100 * size));
    return { size, proved, text };
  },

  isSound({ step: { seat, move }, before, after }) {
    const [had, kept] = [before.standings[seat - 1] ?? 0, after.standings[seat - 1] ?? 0];
    if (before.winning?.includes(move)) return true;
    if (before.losing?.includes(move) || after.proved) return after.proved && kept === 1;
    return before.proved ? kept > 0.5 + NOISE : had - kept < NOISE;
  },

  /** One bar a ply: solid where the winner is proved, and pale where it is an estimate. */
  Plot({ replay, analyses, height, x }) {
    const bars = range(replay.steps.length + 1).map((ply) => {
      const { standings: [first = 0.5] = [], proved } = analyses[ply] ?? {};
      const length = Math.abs(first - 0.5) * height;
      const side = replay.end.owners.indexOf(first > 0.5 ? 1 : 2) + 1;
      return (
        <rect
          key={ply}
          class={classes(css.bar, skin.colour(side), !proved && css.estimated)}
          x={x(ply - 0.45)}
          y={height / 2 - (first > 0.5 ? length : 0)}
          width={x(0.9)}
          height={length}
        />
      );
    });
    return <>{bars}</>;
  },

  formats: [
    ["sgf", "SGF"],
    ["hexworld", "HexWorld", () => hexWords().linkOmits],
  ],

  /** A plain list of moves does not give the board's size. */
  ImportOptions({ onChange }) {
    const t = hexWords().setup;
    const [size, setSize] = useState(0);
    function choose(chosen: number) {
      setSize(chosen);
      onChange(chosen ? { size: chosen } : {});
    }
    return (
      <Select label={t.size} value={size} options={[[0, t.autoSize], ...SIZES]} onChange={choose} />
    );
  },
};
