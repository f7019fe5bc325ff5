import type { Drawing } from "../../backend/schema";
import { cellOf, cellsOf } from "../../board/cells";
import { Label, Marks, Outlined } from "../../board/Marks";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import * as css from "./Drawn.module.css";

interface Props {
  game: GameUi;
  drawing: Drawing;
  /** Cells that show something else, and so get no label, number or anchor. */
  except?: string[];
}

/** The part of a drawing that lies under a preview. */
export function Drawn({ game, drawing, except = [] }: Props) {
  const { Marks: GamesOwn } = game.learn;
  const anchors = drawing.anchors?.map(({ colour, cells }) => ({
    colour,
    cells: cells.filter((cell) => !except.includes(cell)),
  }));
  return (
    <g>
      {drawing.areas?.map((cells) => (
        <Outlined key={String(cells)} move={String(cells)} kind="area" />
      ))}
      {GamesOwn && <GamesOwn drawing={{ ...drawing, anchors }} />}
      <Marks cells={drawing.signs ?? {}} />
    </g>
  );
}

/** Its labels and its count, which nothing may hide. */
export function Written({
  drawing: { labels = {}, counted = [] },
  except = [],
}: Omit<Props, "game">) {
  return (
    <g class={css.written}>
      {Object.entries(labels).map(
        ([name, text]) =>
          !except.includes(name) && <Label key={name} at={cellOf(name)} text={text} />,
      )}
      {counted.map(
        (name, index) =>
          !except.includes(name) && (
            <g key={name} class={css.counted}>
              <Label at={cellOf(name)} text={String(index + 1)} disc />
            </g>
          ),
      )}
    </g>
  );
}

/** A wrong move. */
export function Crossed({ move }: { move: string }) {
  return (
    <g class={classes(css.written, css.counted, css.crossed)}>
      {cellsOf(move).map((cell) => (
        <Label key={String(cell)} at={cell} text="×" disc />
      ))}
    </g>
  );
}
