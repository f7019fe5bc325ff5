import type { Analysis, PrismView } from "../../backend/schema";
import { cellsOf } from "../../board/cells";
import { polyline } from "../../board/layout";
import * as drawn from "../../board/Marks.module.css";
import { classes } from "../../classes";
import { range } from "../../lists";
import * as prose from "../../ui/prose.module.css";
import type { ReviewUi } from "../game";
import * as css from "./course.module.css";
import { Gem } from "./Gem";
import { skin } from "./skin";
import { prismWords } from "./text";

/** The lead, in cells, that reaches the top of the graph. */
function scaleOf(analyses: (Analysis | undefined)[]): number {
  return Math.max(5, ...analyses.flatMap((one) => one?.standings ?? []).map(Math.abs));
}

/** A standing in Prism Hex is a seat's lead over the best of the others, in cells. */
export const review: ReviewUi<PrismView> = {
  describe: ({ hands }) => prismWords().forPeople(new Set(hands.map(({ seat }) => seat)).size),
  boardAt({ start, steps }, ply) {
    const added = steps
      .slice(0, ply)
      .flatMap(({ colour, cells }) => (cells ? [{ colour, move: cells }] : []));
    return { ...start, colour: steps[ply]?.colour ?? null, placed: [...start.placed, ...added] };
  },

  continuation(board) {
    const setup: Record<string, string[]> = {};
    for (const { colour, move } of board.placed) setup[colour] = [...(setup[colour] ?? []), move];
    const first = board.colour ?? 1;
    return { seat: board.hands[first - 1]?.seat ?? 1, setup, first };
  },

  outlook(leader, lead, proved) {
    const t = prismWords().review;
    if (proved) return lead ? t.winsBy(leader, lead) : t.ties;
    return Math.round(lead) ? t.lead(leader, Math.round(lead)) : t.level;
  },

  NextMove: ({ player, move }) => (
    <>
      {prismWords().review.nextPiece(player)}
      <span class={prose.spoken}> {move}</span>
    </>
  ),

  Ghost: ({ move, colour }) => <Gem colour={colour} cells={cellsOf(move)} class={drawn.ghost} />,
  coversCells: () => true,
  nameOf: () => "",

  mistake({ player, before }) {
    const size = before.cost ?? 0;
    if (!size) return undefined;
    return { size, proved: false, text: prismWords().review.cost(player, Math.round(size)) };
  },

  isSound: ({ before }) => !before.cost,

  /** One line a seat. */
  Plot({ analyses, height, x }) {
    const scale = scaleOf(analyses);
    const lines = range(analyses.find(Boolean)?.standings.length ?? 0).map((seat) => {
      const course = analyses.flatMap((one, ply) =>
        one ? [{ x: x(ply), y: (height / 2) * (1 - (one.standings[seat] ?? 0) / scale) }] : [],
      );
      return (
        <path key={seat} class={classes(css.course, skin.colour(seat + 1))} d={polyline(course)} />
      );
    });
    return <>{lines}</>;
  },

  /** Each line has its gem, so that it is known by more than its colour. */
  PlotOverlay: ({ analyses, ply, width, x }) => (
    <svg class={css.marks} aria-hidden="true">
      {analyses[ply]?.standings.map((lead, seat) => (
        <svg
          key={seat}
          aria-hidden="true"
          x={`${(100 * x(ply)) / width}%`}
          y={`${50 * (1 - lead / scaleOf(analyses))}%`}
        >
          <g transform="scale(8)">
            <Gem colour={seat + 1} cells={[[0, 0]]} />
          </g>
        </svg>
      ))}
    </svg>
  ),

  formats: [],
};
