import type { HexView } from "../../../backend/schema";
import { classes } from "../../../classes";
import { range } from "../../../lists";
import type { CoachUi } from "../../coach";
import { isSwap, percent } from "../moves";
import { skin } from "../skin";
import { hexWords } from "../text";
import { Legend } from "./Legend";
import * as css from "./Plot.module.css";
import { Proofs } from "./Proofs";
import { coachWords } from "./words";
import type { Sentences } from "./words/en-why";

/** Below this percentage, a fall says nothing. */
const HOPELESS = 5;
const FAR_BEHIND = 0.25;

/** A standing in Hex is a seat's chance of winning, from 0 to 1. */
export const coach: CoachUi<HexView> = {
  outlook(leader, chance, proved) {
    const t = coachWords();
    return proved ? t.winning(leader) : t.chance(leader, percent(chance));
  },

  NextMove({ player, move }) {
    const t = coachWords();
    return <>{isSwap(move) ? t.swapsNext(player) : t.nextUp(player, move)}</>;
  },

  /** One bar a ply: solid where the winner is proved, and pale where it is an estimate. */
  Plot({ replay, outlooks, height, x }) {
    const bars = range(replay.steps.length + 1).map((ply) => {
      const { standings: [first = 0.5] = [], proved } = outlooks[ply] ?? {};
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

  zoomsIn: ({ size }) => size > 11,

  cost(player, move, { had, kept, proved }, { better, terms }) {
    const t = coachWords();
    const [before, after, how] = [percent(had), percent(kept), isSwap(move) ? null : move];
    const isRace = terms?.cell === better;
    if (before < HOPELESS)
      return `${t.wasLost(had === 0)} ${(isRace ? t.takeFirst : t.holdsOut)(better)}`;
    const lost = proved ? t.threw(player, how) : t.fell(player, how, before, after);
    return `${lost} ${isSwap(better) ? t.betterToSwap : (isRace ? t.takeFirst : t.better)(better)}`;
  },

  why({ kind, better, terms: { cell = "", to } = {} }, { move: played, colour }) {
    const { colours } = hexWords();
    const [own = "", rival = ""] = [colours[colour - 1], colours[2 - colour]];
    const sentences: Sentences = coachWords().why;
    return sentences[kind]?.({ own, rival, played, better, cell, isToEdge: to === "edge" }) ?? "";
  },

  note({ drawing }, { seat }, { options, steps: [first], start: board }, start) {
    const t = coachWords();
    const isUsual = !options.swap && !board.black.length && !board.white.length;
    const isBehind = first?.seat !== seat && (start?.standings[seat - 1] ?? 1) < FAR_BEHIND;

    const isShaded = drawing?.links?.some(({ state, cells }) => state === "safe" && cells.length);
    const notes = [
      first && isUsual && isBehind && t.headStart(hexWords().colours[first.colour - 1] ?? ""),
      isShaded && !drawing?.mustplay?.length && t.spare,
    ];
    return notes.filter(Boolean).join(" ");
  },

  Marks: Proofs,
  Legend,
};
