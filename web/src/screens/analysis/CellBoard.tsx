import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Board } from "../../backend";
import { Camera } from "../../board/camera";
import { type Cell, nameOf, plus } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import { arrowKeys, type Keys } from "../../board/keys";
import type { Layout, Point } from "../../board/layout";
import { Cursor } from "../../board/Marks";
import { Viewport } from "../../board/Viewport";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { IconButton } from "../../ui/Button";
import * as prose from "../../ui/prose.module.css";
import { isSecondTap } from "../../ui/taps";
import * as css from "./CellBoard.module.css";
import { analysisWords } from "./words";

interface Props {
  game: GameUi;
  board: Board;
  layout: Layout;
  /** The arrows are these keys' until Enter begins to choose a cell. */
  keys: Keys;
  marks: ComponentChildren;
  notices: ComponentChildren;
  onCell(cell: string): void;
}

/** A board on which one cell at a time is chosen, by a tap or by keys. */
export function CellBoard({ game, board, layout, onCell, ...props }: Props) {
  const t = words();
  const camera = useMemo(() => new Camera(), []);
  const bounds = game.bounds(board, layout);
  const [cursor, setCursor] = useState<Cell | null>(null);
  const { hasCell, describeCell } = game.analysis;

  function tap(at: Point) {
    const cell = layout.cellAt(at);
    setCursor(null);
    if (hasCell(board, cell) && !isSecondTap(nameOf(cell))) onCell(nameOf(cell));
  }

  function pointAt(cell: Cell) {
    if (!hasCell(board, cell)) return;
    setCursor(cell);
    camera.follow(layout.centre(cell));
  }

  const centre = { x: bounds.left + bounds.width / 2, y: bounds.top + bounds.height / 2 };
  const cursorKeys: Keys = cursor
    ? {
        ...arrowKeys(({ x, y }) => pointAt(plus(cursor, [x, y]))),
        Enter: () => onCell(nameOf(cursor)),
        Escape: () => setCursor(null),
      }
    : { Enter: () => pointAt(layout.cellAt(centre)) };

  return (
    <div class={frame.stage}>
      <Viewport
        {...{ camera, layout, bounds }}
        label={analysisWords().board}
        onPress={(at) => ({ tap: () => tap(at) })}
        keys={{ ...props.keys, ...cursorKeys }}
        above={
          <>
            {props.marks}
            {cursor && <Cursor at={cursor} />}
          </>
        }
      >
        <game.Board board={board} numbered />
      </Viewport>
      {props.notices}
      {!camera.showsWhole.value && (
        <span class={css.zoomOut}>
          <IconButton icon="whole" label={t.play.whole} onClick={() => camera.show("whole")} />
        </span>
      )}
      <p class={prose.spoken} aria-live="polite">
        {cursor && describeCell(board, nameOf(cursor))}
      </p>
    </div>
  );
}
