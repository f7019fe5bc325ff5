import type { VNode } from "preact";
import type { Drawing } from "../../../backend/schema";
import { square } from "../../../board/layout";
import { Picture } from "../../../board/Picture";
import { Glowing } from "../Glowing";
import { Possible, Region } from "./Overlays";
import * as css from "./Why.module.css";
import { whyWords } from "./words";

export function Legend({ drawing: { anchors = [], territory = [], ghosts = [] } }: { drawing: Drawing }) {
  const t = whyWords().legend;
  const [glowing, room, reply] = [anchors, territory, ghosts].map(
    ([first]) => first && { colour: first.colour, cells: ["a1"] },
  );
  const entry = (text: string, sample: VNode) => (
    <li>
      <Picture box={square(1.1)}>{sample}</Picture>
      {text}
    </li>
  );
  return (
    <ul class={css.legend}>
      {glowing && entry(t.glowing, <Glowing drawing={{ anchors: [glowing] }} />)}
      {room && entry(t.room, <Region {...room} />)}
      {reply && entry(t.reply, <Possible {...reply} />)}
    </ul>
  );
}
