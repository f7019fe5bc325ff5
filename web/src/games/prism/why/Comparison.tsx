import type { Drawing, Mistake, PrismView, Step } from "../../../backend/schema";
import { cellOf, cellsOf } from "../../../board/cells";
import { type Box, FLAT } from "../../../board/layout";
import { outline } from "../../../board/outline";
import { Picture } from "../../../board/Picture";
import * as prose from "../../../ui/prose.module.css";
import { Tokens } from "../../Tokens";
import { Gem } from "../Gem";
import { Glowing } from "../Glowing";
import { PrismBoard, prismBounds } from "../PrismBoard";
import { Token } from "../pictures";
import { prismWords } from "../text";
import { Possible, Route, Territory } from "./Overlays";
import * as css from "./Why.module.css";
import { coloursIn, whyWords } from "./words";

const MARGIN = 3;
/** Less than this would not show where on the board it is. */
const LEAST_SIDE = 19;

/** The square round both moves and all that is marked, kept on the board as far as it fits. */
function frameOf(board: PrismView, moves: string[], drawings: Drawing[]): Box {
  const marked = drawings.flatMap(({ areas = [], ghosts = [], routes = [] }) => [
    ...areas.flat(),
    ...[...ghosts, ...routes].flatMap(({ cells }) => cells),
  ]);
  const box = FLAT.box([...moves.flatMap(cellsOf), ...marked.map(cellOf)], MARGIN);
  const whole = prismBounds(board);
  const side = Math.min(
    Math.max(box.width, box.height, LEAST_SIDE),
    Math.max(whole.width, whole.height),
  );
  const start = (from: "left" | "top", length: "width" | "height") =>
    Math.min(
      Math.max(box[from] + (box[length] - side) / 2, whole[from]),
      whole[from] + whole[length] - side,
    );
  return { left: start("left", "width"), top: start("top", "height"), width: side, height: side };
}

interface SideProps {
  board: PrismView;
  move: string;
  drawing: Drawing;
  /** The mover, and the other colour that matters. The rest are dimmed. */
  colours: [number, number];
}

function After({ board, move, drawing, colours }: SideProps) {
  const { anchors = [], areas = [], ghosts = [], routes = [] } = drawing;
  const glowing = (matters: boolean) => (
    <Glowing drawing={{ anchors: anchors.filter(({ colour }) => colours.includes(colour) === matters) }} />
  );
  return (
    <>
      <g opacity=".55">
        <PrismBoard board={{ ...board, colour: null }} />
      </g>
      <Territory drawing={drawing} />
      <g opacity=".35">{glowing(false)}</g>
      {glowing(true)}
      <Gem colour={colours[0]} cells={cellsOf(move)} />
      <g fill="none" stroke-linejoin="round">
        <path d={outline(FLAT, cellsOf(move), 0)} stroke="#fff" stroke-width=".3" />
        {ghosts.map((one) => (
          <Possible key={one.colour} {...one} />
        ))}
        <path
          data-marked
          d={outline(FLAT, areas.flat().map(cellOf), 0)}
          stroke="var(--area)"
          stroke-width=".3"
        />
      </g>
      {routes.map((one) => (
        <Route key={one.colour} {...one} />
      ))}
    </>
  );
}

/** The move played and the better one, side by side, with the same counts under both. */
export function Comparison({ board, step, mistake }: { board: PrismView; step: Step; mistake: Mistake }) {
  const t = whyWords();
  const { sides = [], kind } = mistake;
  const moves = [step.move, mistake.better];
  const colours = coloursIn(mistake);
  const box = frameOf(board, moves, sides.map(({ drawing }) => drawing));

  function row(name: string) {
    const [played = 0, better = 0] = sides.map(({ counts }) => counts[name]);
    const isOthers = name === "others_glowing" || (name === "reached" && kind === "gap");
    const colour = colours[isOthers ? 1 : 0];
    const isAhead = (own: number, other: number) =>
      isOthers && mistake.terms?.rival ? own < other : own > other;
    const cell = (own: number, other: number) => (
      <td>{isAhead(own, other) ? <strong>{own}</strong> : own}</td>
    );
    return (
      <tr key={name}>
        {cell(played, better)}
        <th scope="row">
          <Tokens game={{ Token }} colours={[colour]} />
          <span class={prose.spoken}>{prismWords().colours[colour - 1]}:</span>{" "}
          {t.counts[name as keyof typeof t.counts]}
        </th>
        {cell(better, played)}
      </tr>
    );
  }

  return (
    <div class={css.comparison}>
      {sides.map(({ drawing }, index) => (
        <figure key={index}>
          <figcaption>
            {t.sides[index]} <span class={prose.spoken}>{moves[index]}</span>
          </figcaption>
          <Picture box={box}>
            <After {...{ board, drawing, colours }} move={moves[index] ?? ""} />
          </Picture>
        </figure>
      ))}
      <table>
        <thead class={prose.spoken}>
          <tr>
            <th scope="col">{t.sides[0]}</th>
            <td />
            <th scope="col">{t.sides[1]}</th>
          </tr>
        </thead>
        <tbody>{Object.keys(sides[0]?.counts ?? {}).map(row)}</tbody>
      </table>
    </div>
  );
}
