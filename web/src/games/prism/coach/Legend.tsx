import type { VNode } from "preact";
import type { ColourCells, Drawing } from "../../../backend/schema";
import { square } from "../../../board/layout";
import { Picture } from "../../../board/Picture";
import { Glowing } from "../Glowing";
import { CENTRE_CELL } from "../PrismBoard";
import { Route } from "../Route";
import * as css from "./Legend.module.css";
import { Marked, Possible, Region } from "./Overlays";
import { coachWords } from "./words";

/** Its samples are in that `colour`, or else in the drawing's first. */
export function Legend({ drawing, colour }: { drawing: Drawing; colour?: number }) {
  const t = coachWords().legend;
  const sample = ([first]: ColourCells[] = [], shown = colour) =>
    first && { colour: shown ?? first.colour, cells: ["a1"] };
  const [glowing, room] = [sample(drawing.anchors), sample(drawing.territory)];
  const reply = sample(drawing.ghosts, drawing.ghosts?.[0]?.colour);
  const route = drawing.routes?.[0];
  const marked = drawing.areas?.flat().every((cell) => cell === CENTRE_CELL) ? t.centre : t.marked;
  const entry = (text: string, picture: VNode) => (
    <li>
      <Picture box={square(1.1)}>{picture}</Picture> {text}
    </li>
  );
  return (
    <ul class={css.legend}>
      {glowing && entry(t.glowing, <Glowing drawing={{ anchors: [glowing] }} />)}
      {room && entry(t.room, <Region {...room} />)}
      {reply && entry(t.reply, <Possible {...reply} />)}
      {Boolean(drawing.areas?.length) && entry(marked, <Marked cells={["a1"]} />)}
      {route &&
        entry(
          t.route,
          <g transform="scale(.6) translate(0 -.9)">
            <Route colour={route.colour} cells={["a2", "a1"]} />
          </g>,
        )}
    </ul>
  );
}
