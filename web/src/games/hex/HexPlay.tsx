import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { HexView } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { type Cell, cellOf, nameOf } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import type { PressHandler } from "../../board/gestures";
import { arrowKeys, type Keys } from "../../board/keys";
import { FLAT, type Point } from "../../board/layout";
import { Cursor } from "../../board/Marks";
import { MoveList } from "../../board/MoveList";
import { PlaceButton } from "../../board/PlaceButton";
import { usePast } from "../../board/past";
import type { PlayProps } from "../../board/play";
import { Queued, queuedLine } from "../../board/Queued";
import { Status } from "../../board/Status";
import { useSender } from "../../board/sender";
import { useSight } from "../../board/sight";
import { Viewport } from "../../board/Viewport";
import { classes } from "../../classes";
import { words } from "../../text";
import { Button, IconButton } from "../../ui/Button";
import { useChanged } from "../../ui/change";
import { forInput } from "../../ui/input";
import { sound } from "../../ui/sound";
import { NOTICING_MS } from "../../ui/taps";
import { analysis, ownerOf } from "./analysis";
import { hexBounds } from "./Grid";
import { Guide } from "./Guide";
import { HexBoard, Stone } from "./HexBoard";
import * as css from "./HexPlay.module.css";
import { showsNumbers, useLook } from "./look";
import { moveNumbers, rewound, SWAP, shortName } from "./moves";
import { skin } from "./skin";
import { hexWords } from "./text";

/** The cell at which I point. */
interface Pointing {
  cell: Cell;
  /** The turn on which it shows, if any. */
  turnId?: number;
  /** For a stone that is tried out of turn: the ply at which my turn comes, and it still shows. */
  forPly?: number;
  madeAt: number;
}

const isNoticed = (time: number) => performance.now() - time > NOTICING_MS;

export function HexPlay(props: PlayProps<HexView>) {
  const { board, turnId, myTurn, inPlaceOfControls, suggestion, queued, moves = [] } = props;
  const [t, { play }] = [hexWords(), words()];
  const camera = useMemo(() => new Camera(), []);
  const { layout, ...look } = useLook(
    board,
    props.isReview ? "review" : props.isLesson ? "lesson" : "table",
  );
  const sender = useSender(props);
  const { slow, sent, send } = sender;
  const past = usePast(props, turnId);
  const { isPast, ply } = past;
  const queues = props.onQueue !== undefined;
  /** When a click last changed its meaning. */
  const changedAt = useRef(-Infinity);
  const [pointer, setPointer] = useState<Pointing | null>(null);
  const [hovered, setHovered] = useState("");
  const isOnBoard = (cell: Cell) => analysis.hasCell(board, cell);
  const isOpen = (cell: Cell) =>
    (myTurn || queues) &&
    !isPast &&
    isOnBoard(cell) &&
    !ownerOf(board, nameOf(cell)) &&
    nameOf(cell) !== queued;
  const isKept = pointer?.forPly === moves.length && myTurn && isOpen(pointer.cell);
  const pointed = pointer?.turnId === turnId || isKept ? pointer.cell : null;
  // A stone that is on its way stays where it was placed, whatever is tapped meanwhile.
  const cursor = isPast ? null : sent && sent !== SWAP ? cellOf(sent) : pointed;
  const preview = cursor && isOpen(cursor) ? cursor : null;
  const isBlocked = Boolean(queued && ownerOf(board, queued));
  const inSight = useSight(camera, preview ? [layout.centre(preview)] : []);
  const numbered = showsNumbers.value && !props.isLesson;
  const picture = useMemo(() => {
    const shown = isPast ? rewound(board, ply) : board;
    return <HexBoard stones={shown} numbers={numbered ? moveNumbers(shown) : undefined} />;
  }, [board, ply, numbered]);

  useChanged(
    board.black.length + board.white.length,
    (before) => board.black.length + board.white.length > before && sound("place"),
  );
  useChanged(props.overview, () => props.overview && camera.show("whole"));
  useChanged(`${isPast} ${queues}`, () => {
    changedAt.current = performance.now();
  });
  useChanged(queued, () => {
    if (pointer && nameOf(pointer.cell) === queued) setPointer({ cell: pointer.cell, madeAt: 0 });
  });
  useChanged(pointer, () => props.onChoose?.());
  useEffect(() => {
    if (suggestion && suggestion.move !== SWAP) pointAt(cellOf(suggestion.move));
  }, [suggestion?.source]);

  function pointing(cell: Cell): Pointing {
    const forPly = queues ? moves.length + 1 : undefined;
    return { cell, turnId, forPly, madeAt: performance.now() };
  }

  function pointAt(cell: Cell) {
    past.leave();
    setPointer(pointing(cell));
    camera.follow(layout.centre(cell));
  }

  function place() {
    if (preview && inSight) send(nameOf(preview));
    else if (cursor && myTurn) sound("refuse");
  }

  function confirms(cell: Cell, byMouse: boolean): boolean {
    const isPreview = preview !== null && nameOf(preview) === nameOf(cell);
    if (!byMouse) return isPreview;
    // Out of turn, not even a double click queues a stone that has not been seen.
    if (queues) return isPreview && isNoticed(pointer?.madeAt ?? 0);
    // A click that was meant to try a stone, or to end the looking back, may come just after a move.
    return isPreview || isNoticed(changedAt.current);
  }

  const onPress: PressHandler = (at, byMouse) => ({
    tap() {
      if (isPast) {
        // The second half of a double tap must find no stone to confirm.
        setPointer(null);
        return past.leave();
      }
      const cell = layout.cellAt(at);
      setPointer(isOnBoard(cell) && !inPlaceOfControls ? pointing(cell) : null);
      if (confirms(cell, byMouse) && isOpen(cell)) send(nameOf(cell));
      else if (isOpen(cell)) sound("choose");
      else if (myTurn && isOnBoard(cell)) sound("refuse");
    },
  });

  function step({ x, y }: Point) {
    const centre = Math.floor(board.size / 2);
    const cell: Cell = pointer ? [pointer.cell[0] + x, pointer.cell[1] + y] : [centre, centre];
    if (isOnBoard(cell)) pointAt(cell);
  }

  function message(): string {
    if (slow) return props.awaited ?? play.sending;
    if (isPast) return play.lookingBack(ply, moves.length);
    if (suggestion?.move === (cursor ? nameOf(cursor) : SWAP)) {
      return `${cursor ? suggestion.move : t.swap}: ${suggestion.why}`;
    }
    if (queued && (!cursor || nameOf(cursor) === queued)) {
      return `${shortName(queued)}: ${queuedLine(isBlocked ? "occupied" : null)}`;
    }
    if (!cursor || inPlaceOfControls || board.colour === null) return props.status;
    if (!preview) return analysis.describeCell(board, nameOf(cursor));
    if (!inSight) return play.outOfSight;
    if (queued) return `${nameOf(preview)}: ${play.stillQueued} ${play.replaces}`;
    return props.hurry ?? `${nameOf(preview)}: ${forInput(queues ? t.queue : t.confirm)}`;
  }

  const swap = () => board.can_swap && myTurn && !isPast && send(SWAP);
  const lookingKeys: Keys = { ...look.keys, ...past.keys };
  const playingKeys: Keys = {
    ...{ Enter: place, Space: place, KeyP: place, KeyS: swap, ...arrowKeys(step), ...sender.keys },
    Escape: () => (isPast ? past.leave() : setPointer(null)),
  };
  const isZoomed = !camera.showsWhole.value;
  const whole = isZoomed && (
    <IconButton icon="whole" label={play.whole} onClick={() => camera.show("whole")} />
  );
  const mover = board.colour ?? 1;
  const colour = queues || queued ? 3 - mover : mover;
  return (
    <>
      <div
        class={classes(
          frame.stage,
          layout === FLAT ? css.upright : css.classic,
          isZoomed && css.zoomed,
        )}
      >
        <Viewport
          {...{ camera, layout, onPress }}
          bounds={hexBounds(board.size, layout)}
          label={t.board}
          faded={isPast}
          onHover={(at) => setHovered(at ? nameOf(layout.cellAt(at)) : "")}
          keys={inPlaceOfControls ? lookingKeys : { ...lookingKeys, ...playingKeys }}
          above={
            <>
              {!isPast && props.marks}
              {hovered && isOpen(cellOf(hovered)) && (
                <Stone colour={colour} at={cellOf(hovered)} kind="hovered" />
              )}
              {queued && queued !== SWAP && !isPast && (
                <Queued move={queued} isBlocked={isBlocked}>
                  {!isBlocked && <Stone colour={colour} at={cellOf(queued)} kind="token" />}
                </Queued>
              )}
              {cursor && <Cursor at={cursor} />}
              {preview && <Stone colour={colour} at={preview} kind="preview" />}
              {props.topMarks}
              {props.guided && myTurn && sender.ready && !isPast && (
                <Guide {...{ board, preview }} />
              )}
            </>
          }
        >
          {picture}
        </Viewport>
        {props.notices}
      </div>
      <div class={frame.panel} data-panel>
        <Status
          asks={props.asks}
          clock={props.clock}
          past={isPast}
          urgent={Boolean(props.hurry && preview)}
          views={[whole, props.isLesson && look.buttons]}
        >
          {message()}
        </Status>
        {!props.isLesson && (
          <MoveList
            moves={moves.map((move, index) => ({
              name: shortName(move),
              colour: skin.colour(board.movers[index] ?? 1),
            }))}
            past={past}
            roomy={layout !== FLAT}
          >
            {look.buttons}
          </MoveList>
        )}
        {inPlaceOfControls ?? (
          <div class={frame.controls}>
            {board.can_swap && myTurn && !isPast && <Button onClick={swap}>{t.swap}</Button>}
            {isPast ? (
              <Button onClick={past.leave}>{play.backToGame}</Button>
            ) : (
              <PlaceButton
                sender={sender}
                withdraws={Boolean(queued) && !preview}
                onPlace={preview && inSight ? place : undefined}
              />
            )}
          </div>
        )}
      </div>
    </>
  );
}
