import { useMemo, useState } from "preact/hooks";
import type { Drawing, Mistake, PrismView, Step } from "../../../backend/schema";
import { cellOf, cellsOf } from "../../../board/cells";
import { type Box, FLAT } from "../../../board/layout";
import { outline } from "../../../board/outline";
import { Picture } from "../../../board/Picture";
import { classes } from "../../../classes";
import * as prose from "../../../ui/prose.module.css";
import { useColourNames } from "../../Hues";
import { Tokens } from "../../Tokens";
import { Gem } from "../Gem";
import { Glowing } from "../Glowing";
import { boardCells } from "../judge";
import { prismBounds, Sockets } from "../PrismBoard";
import { Token } from "../pictures";
import { prismWords } from "../text";
import * as css from "./Comparison.module.css";
import { Legend } from "./Legend";
import { Cause, Territory } from "./Overlays";
import { coloursIn } from "./why";
import { coachWords } from "./words";

const MARGIN = 2.5;
/** A narrower picture would not show where on the board it is. */
const LEAST_WIDTH = 19;
const HEIGHT_TO_WIDTH = 1.15;

/** The frame round both moves and all that is marked. It keeps to the board as far as it fits. */
function frameOf(board: PrismView, moves: string[], drawings: Drawing[]): Box {
  const marked = drawings.flatMap(({ areas = [], ghosts = [], routes = [] }) => [
    ...areas.flat(),
    ...[...ghosts, ...routes].flatMap(({ cells }) => cells),
  ]);
  const box = FLAT.box([...moves.flatMap(cellsOf), ...marked.map(cellOf)], MARGIN);
  const whole = prismBounds(board);
  const wanted = Math.max(box.width, box.height / HEIGHT_TO_WIDTH, LEAST_WIDTH);
  const size = {
    width: Math.min(wanted, whole.width),
    height: Math.min(wanted * HEIGHT_TO_WIDTH, whole.height),
  };
  const start = (from: "left" | "top", length: "width" | "height") =>
    Math.min(
      Math.max(box[from] + (box[length] - size[length]) / 2, whole[from]),
      whole[from] + whole[length] - size[length],
    );
  return { left: start("left", "width"), top: start("top", "height"), ...size };
}

interface SideProps {
  board: PrismView;
  move: string;
  drawing: Drawing;
  /** The mover, and the other colours that matter. The rest are grey, and their marks faint. */
  colours: [number, ...number[]];
  /** Whether a way into an area is the point, which bright anchors would hide. */
  isAboutArea: boolean;
}

function After({ board, move, drawing, colours, isAboutArea }: SideProps) {
  const { anchors = [], territory = [] } = drawing;
  const matters = ({ colour }: { colour: number }) => colours.includes(colour);
  const isAside = (one: { colour: number }) => !matters(one);
  const sockets = useMemo(() => <Sockets cells={boardCells(board.columns)} />, [board.columns]);
  return (
    <>
      {sockets}
      <g opacity=".2">
        <Territory drawing={{ territory: territory.filter(isAside) }} />
        <Glowing drawing={{ anchors: anchors.filter(isAside) }} />
      </g>
      <Territory drawing={{ territory: territory.filter(matters) }} />
      {board.placed.map((piece) => (
        <Gem
          key={piece.move}
          colour={piece.colour}
          cells={cellsOf(piece.move)}
          class={matters(piece) ? css.earlier : css.aside}
        />
      ))}
      <g opacity={isAboutArea ? 0.5 : 1}>
        <Glowing drawing={{ anchors: anchors.filter(matters) }} />
      </g>
      <Gem colour={colours[0]} cells={cellsOf(move)} />
      <path
        d={outline(FLAT, cellsOf(move), 0)}
        fill="none"
        stroke="#fff"
        stroke-width=".3"
        stroke-linejoin="round"
      />
      <Cause drawing={drawing} />
    </>
  );
}

/** The move played and the better one, side by side, with the same counts under both. */
export function Comparison({
  board,
  step,
  mistake,
}: {
  board: PrismView;
  step: Step;
  mistake: Mistake;
}) {
  const t = coachWords();
  const { sides = [] } = mistake;
  const moves = [step.move, mistake.better];
  const [colours, names] = [coloursIn(mistake), useColourNames(prismWords().colours)];
  const drawings = sides.map(({ drawing }) => drawing);
  const box = frameOf(board, moves, drawings);
  const [chosen, choose] = useState<{ move: string; side: number }>();
  const alone = chosen?.move === step.move ? chosen.side : undefined;
  const areas = drawings.flatMap((one) => one.areas ?? []);
  const routes = drawings.flatMap((one) => one.routes ?? []);
  const counts = Object.keys(sides[0]?.counts ?? {});
  const isAboutArea = routes.length > 0;
  // A reply stands out best if it is the one piece in its colour.
  const hasReply = sides.some(({ drawing }) => drawing.ghosts?.length);

  function row(name: string) {
    const [played = 0, better = 0] = sides.map(({ counts }) => counts[name]);
    const isOthers = name.startsWith("others_");
    const whose = isOthers ? colours.slice(1) : [colours[0]];
    const isAhead = (own: number, other: number) =>
      isOthers && mistake.terms?.rival ? own < other : own > other;
    const cell = (own: number, other: number) => (
      <td>{isAhead(own, other) ? <strong>{own}</strong> : own}</td>
    );
    return (
      <tr key={name}>
        {cell(played, better)}
        <th scope="row">
          <Tokens game={{ Token }} colours={whose} />
          <span class={prose.spoken}>{whose.map((one) => names[one - 1]).join(", ")}:</span>{" "}
          {t.counts[name as keyof typeof t.counts]}
        </th>
        {cell(better, played)}
      </tr>
    );
  }

  return (
    <div class={classes(css.comparison, alone !== undefined && css.alone)}>
      {sides.map(({ drawing }, index) => (
        <figure key={index} hidden={index !== (alone ?? index)}>
          <figcaption>
            {t.sides[index]} <span class={prose.spoken}>{moves[index]}</span>
          </figcaption>
          <button
            type="button"
            aria-label={t.enlarge(t.sides[index] ?? "")}
            aria-pressed={alone === index}
            onClick={() => choose(alone === index ? undefined : { move: step.move, side: index })}
          >
            <Picture box={box}>
              <After
                {...{ board, drawing, isAboutArea }}
                colours={hasReply ? [colours[0]] : colours}
                move={moves[index] ?? ""}
              />
            </Picture>
          </button>
        </figure>
      ))}
      <table hidden={alone !== undefined || !counts.length}>
        <thead class={prose.spoken}>
          <tr>
            <th scope="col">{t.sides[0]}</th>
            <td />
            <th scope="col">{t.sides[1]}</th>
          </tr>
        </thead>
        <tbody>{counts.map(row)}</tbody>
      </table>
      {alone === undefined && (
        <Legend drawing={{ ...drawings[0], areas, routes }} colour={colours[0]} />
      )}
    </div>
  );
}
