import { useEffect, useMemo, useState } from "preact/hooks";
import type { HexView } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { type Cell, cellOf, nameOf } from "../../board/cells";
import type { PressHandler } from "../../board/gestures";
import { arrowKeys } from "../../board/keys";
import { POINTY, type Point } from "../../board/layout";
import type { PlayProps } from "../../board/play";
import { useSender } from "../../board/sender";
import { useSight } from "../../board/sight";
import { Viewport } from "../../board/Viewport";
import { words } from "../../text";
import { Button, IconButton } from "../../ui/Button";
import { HexBoard, hexBounds, Stone, SWAP } from "./HexBoard";
import { hexWords } from "./text";

export function HexPlay(props: PlayProps<HexView>) {
  const { board, turnId, myTurn, inPlaceOfControls, suggestion } = props;
  const [t, { play }] = [hexWords(), words()];
  const camera = useMemo(() => new Camera(), []);
  const { ready, slow, send } = useSender(props);
  const [pointer, setPointer] = useState<{ cell: Cell; turnId: number } | null>(null);
  const cursor = pointer?.turnId === turnId ? pointer.cell : null;
  const isOnBoard = (cell: Cell) => cell.every((line) => line >= 0 && line < board.size);
  const ownerOf = (cell: Cell) =>
    [board.black, board.white].findIndex((names) => names.includes(nameOf(cell))) + 1;
  const preview = cursor && myTurn && !ownerOf(cursor) ? cursor : null;
  const inSight = useSight(camera, preview ? [POINTY.centre(preview)] : []);

  useEffect(() => {
    if (!suggestion || suggestion.move === SWAP) return;
    setPointer({ cell: cellOf(suggestion.move), turnId });
    camera.follow(POINTY.centre(cellOf(suggestion.move)));
  }, [suggestion?.source]);

  function place() {
    if (preview && inSight) send(nameOf(preview));
  }

  const onPress: PressHandler = (at, byMouse) => ({
    tap() {
      const cell = POINTY.cellAt(at);
      const confirms = byMouse || (preview && nameOf(preview) === nameOf(cell));
      setPointer(isOnBoard(cell) ? { cell, turnId } : null);
      if (confirms && isOnBoard(cell) && !ownerOf(cell)) send(nameOf(cell));
    },
  });

  function step({ x, y }: Point) {
    const centre = Math.floor(board.size / 2);
    const cell: Cell = pointer ? [pointer.cell[0] + x, pointer.cell[1] + y] : [centre, centre];
    if (!isOnBoard(cell)) return;
    setPointer({ cell, turnId });
    camera.follow(POINTY.centre(cell));
  }

  function message(): string {
    if (slow) return play.sending;
    if (suggestion?.move === (cursor ? nameOf(cursor) : SWAP)) {
      return `${cursor ? suggestion.move : t.swap}: ${suggestion.why}`;
    }
    if (!cursor || board.colour === null) return props.status;
    if (preview) return inSight ? t.confirm(nameOf(preview)) : play.outOfSight;
    return t.holds(nameOf(cursor), t.colours[ownerOf(cursor) - 1]);
  }

  const swap = () => board.can_swap && send(SWAP);
  const keys = { Enter: place, Space: place, KeyP: place, KeyS: swap };
  return (
    <>
      <div class="stage">
        <Viewport
          camera={camera}
          bounds={hexBounds(board.size)}
          label={t.board}
          onPress={onPress}
          keys={
            inPlaceOfControls ? {} : { ...keys, ...arrowKeys(step), Escape: () => setPointer(null) }
          }
          above={
            <>
              {props.marks}
              {cursor && <path class="cursor" d={POINTY.hexagon(cursor, 0.92)} />}
              {preview && <Stone colour={board.colour ?? 1} at={preview} class="preview" />}
            </>
          }
        >
          <HexBoard stones={board} />
        </Viewport>
        {props.notices}
      </div>
      <div class="panel">
        <div class="message-row">
          <p class="message" role="status">
            {message()}
          </p>
          <IconButton icon="whole" label={play.whole} onClick={() => camera.show("whole")} />
        </div>
        {inPlaceOfControls ?? (
          <div class="controls">
            {board.can_swap && myTurn && <Button onClick={swap}>{t.swap}</Button>}
            <Button primary disabled={!ready || !preview || !inSight} onClick={place}>
              {play.place}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
