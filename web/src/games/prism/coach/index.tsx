import type { Outlook, PrismView } from "../../../backend/schema";
import { polyline } from "../../../board/layout";
import { classes } from "../../../classes";
import { range } from "../../../lists";
import * as prose from "../../../ui/prose.module.css";
import type { CoachUi } from "../../coach";
import { Gem } from "../Gem";
import { Glowing } from "../Glowing";
import { skin } from "../skin";
import { Comparison } from "./Comparison";
import * as css from "./course.module.css";
import { Legend } from "./Legend";
import { Cause, Territory } from "./Overlays";
import { Standing } from "./Standing";
import { why } from "./why";
import { coachWords } from "./words";

const SLIGHT_CELLS = 4;

/** The lead, in cells, that reaches the top of the graph. */
function scaleOf(outlooks: (Outlook | undefined)[]): number {
  return Math.max(5, ...outlooks.flatMap((one) => one?.standings ?? []).map(Math.abs));
}

/** A standing in Prism Hex is a seat's lead over the best of the others, in cells. */
export const coach: CoachUi<PrismView> = {
  outlook(leader, lead, proved) {
    const t = coachWords();
    if (proved) return lead ? t.winsBy(leader, lead) : t.ties;
    return Math.round(lead) ? t.lead(leader, Math.round(lead)) : t.level;
  },

  NextMove: ({ player, move }) => (
    <>
      {coachWords().nextPiece(player)}
      <span class={prose.spoken}> {move}</span>
    </>
  ),

  /** One line a seat. */
  Plot({ outlooks, height, x }) {
    const scale = scaleOf(outlooks);
    const lines = range(outlooks.find(Boolean)?.standings.length ?? 0).map((seat) => {
      const course = outlooks.flatMap((one, ply) =>
        one ? [{ x: x(ply), y: (height / 2) * (1 - (one.standings[seat] ?? 0) / scale) }] : [],
      );
      return (
        <path key={seat} class={classes(css.course, skin.colour(seat + 1))} d={polyline(course)} />
      );
    });
    return <>{lines}</>;
  },

  /** Each line has its gem, so that it is known by more than its colour. */
  PlotOverlay: ({ outlooks, ply, width, x }) => (
    <svg class={css.marks} aria-hidden="true">
      {outlooks[ply]?.standings.map((lead, seat) => (
        <svg
          key={seat}
          aria-hidden="true"
          x={`${(100 * x(ply)) / width}%`}
          y={`${50 * (1 - lead / scaleOf(outlooks))}%`}
        >
          <g transform="scale(8)">
            <Gem colour={seat + 1} cells={[[0, 0]]} />
          </g>
        </svg>
      ))}
    </svg>
  ),

  ifSlight: (cells) => (cells < SLIGHT_CELLS ? coachWords().slight : ""),

  cost: (player, _, { had, kept }) =>
    coachWords().cost(player, Math.max(1, Math.round(had - kept))),

  why,
  Marks: ({ drawing }) => (
    <>
      <Territory drawing={drawing} />
      <Glowing drawing={drawing} />
      <Cause drawing={drawing} />
    </>
  ),
  Legend,
  Comparison,
  Standing,
};
