import type { EditedPosition } from "../../backend/schema";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as css from "./EditPanel.module.css";
import { analysisWords } from "./words";

/** With a stone of that colour on the cell. If one is there already, or with 0, the cell is empty. */
export function edited({ setup, first }: EditedPosition, cell: string, colour: number) {
  const others = Object.entries(setup).map(([own, cells]) => [
    own,
    cells.filter((one) => one !== cell),
  ]);
  const changed: EditedPosition["setup"] = Object.fromEntries(others);
  if (colour && !setup[colour]?.includes(cell))
    changed[colour] = [...(changed[colour] ?? []), cell];
  return { setup: changed, first };
}

interface Props {
  game: GameUi;
  position: EditedPosition;
  onChange(position: EditedPosition): void;
  /** The colour that a tap puts down, or 0. */
  brush: number;
  onBrush(colour: number): void;
}

export function EditPanel({ game, position, onChange, brush, onBrush }: Props) {
  const t = analysisWords();
  const colours = game.words().colours.map((name, index) => [index + 1, name] as const);
  return (
    <>
      <Choice
        label={t.brush}
        value={brush}
        options={[...colours, [0, t.erase]]}
        onChange={onBrush}
      />
      <div class={classes(flow.row, css.row)}>
        <Choice
          class={flow.grow}
          label={t.toMove}
          value={position.first}
          options={colours}
          onChange={(first) => onChange({ ...position, first })}
        />
        <Button onClick={() => onChange({ setup: {}, first: 1 })}>{t.clear}</Button>
      </div>
    </>
  );
}
