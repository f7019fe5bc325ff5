import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { HexView } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { type Cell, cellOf, nameOf } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import type { PressHandler } from "../../board/gestures";
import { arrowKeys, type Keys } from "../../board/keys";
import { FLAT, type Point } from "../../board/layout";
import { Cursor } from "../../board/Marks";
import type { PlayProps } from "../../board/play";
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
import { MoveList } from "./MoveList";
import { moveNumbers, rewound, SWAP } from "./moves";
import { hexWords } from "./text";

/** How many of the moves are shown. Whatever is played next brings the board back to the game. */
function useShownPly(total: number, turnId: number): [number, (ply: number) => void] {
  const [chosen, choose] = useState({ turnId, ply: total });
  const show = (ply: number) => choose({ turnId, ply: Math.min(Math.max(ply, 0), total) });
  return [chosen.turnId === turnId ? chosen.ply : total, show];
}

export function HexPlay(props: PlayProps<HexView>) {
  const { board, turnId, myTurn, inPlaceOfControls, suggestion, moves = [] } = props;
  const [t, { play }] = [hexWords(), words()];
  const camera = useMemo(() => new Camera(), []);
  const { layout, ...look } = useLook(
    board,
    props.isReview ? "review" : props.isLesson ? "lesson" : "table",
  );
  const { ready, slow, sent, send } = useSender(props);
  const [ply, showPly] = useShownPly(moves.length, turnId);
  const returnedAt = useRef(-Infinity);
  const isPast = ply < moves.length;
  const [pointer, setPointer] = useState<{ cell: Cell; turnId: number } | null>(null);
  const [hovered, setHovered] = useState("");
  const pointed = pointer?.turnId === turnId ? pointer.cell : null;
  // A stone that is on its way stays where it was placed, whatever is tapped meanwhile.
  const cursor = isPast ? null : sent && sent !== SWAP ? cellOf(sent) : pointed;
  const isOnBoard = (cell: Cell) => analysis.hasCell(board, cell);
  const isOpen = (cell: Cell) =>
    myTurn && !isPast && isOnBoard(cell) && !ownerOf(board, nameOf(cell));
  const preview = cursor && isOpen(cursor) ? cursor : null;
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
  useChanged(props.overview, () => {
    if (!props.overview) return;
    showPly(moves.length);
    camera.show("whole");
  });
  useChanged(isPast, () => {
    returnedAt.current = performance.now();
  });
  useChanged(pointer, () => props.onChoose?.());
  useEffect(() => {
    if (suggestion && suggestion.move !== SWAP) pointAt(cellOf(suggestion.move));
  }, [suggestion?.source]);

  function pointAt(cell: Cell) {
    showPly(moves.length);
    setPointer({ cell, turnId });
    camera.follow(layout.centre(cell));
  }

  function place() {
    if (preview && inSight) send(nameOf(preview));
    else if (cursor && myTurn) sound("refuse");
  }

  const onPress: PressHandler = (at, byMouse) => ({
    tap() {
      if (isPast) return showPly(moves.length);
      const cell = layout.cellAt(at);
      // A click that was meant to end the looking back may come just after a move has ended it.
      const hasSeen = performance.now() - returnedAt.current > NOTICING_MS;
      const confirms = (byMouse && hasSeen) || (preview && nameOf(preview) === nameOf(cell));
      setPointer(isOnBoard(cell) && !inPlaceOfControls ? { cell, turnId } : null);
      if (confirms && isOpen(cell)) send(nameOf(cell));
      else if (myTurn && isOnBoard(cell)) sound(isOpen(cell) ? "choose" : "refuse");
    },
  });

  function step({ x, y }: Point) {
    const centre = Math.floor(board.size / 2);
    const cell: Cell = pointer ? [pointer.cell[0] + x, pointer.cell[1] + y] : [centre, centre];
    if (isOnBoard(cell)) pointAt(cell);
  }

  function message(): string {
    if (slow) return props.awaited ?? play.sending;
    if (isPast) return t.lookingBack(ply, moves.length);
    if (suggestion?.move === (cursor ? nameOf(cursor) : SWAP)) {
      return `${cursor ? suggestion.move : t.swap}: ${suggestion.why}`;
    }
    if (!cursor || inPlaceOfControls || board.colour === null) return props.status;
    if (preview) return inSight ? `${nameOf(preview)}: ${forInput(t.confirm)}` : play.outOfSight;
    return analysis.describeCell(board, nameOf(cursor));
  }

  const swap = () => board.can_swap && !isPast && send(SWAP);
  const lookingKeys: Keys = {
    ...look.keys,
    BracketLeft: () => showPly(ply - 1),
    BracketRight: () => showPly(ply + 1),
    Home: () => showPly(0),
    End: () => showPly(moves.length),
  };
  const playingKeys: Keys = {
    ...{ Enter: place, Space: place, KeyP: place, KeyS: swap, ...arrowKeys(step) },
    Escape: () => (isPast ? showPly(moves.length) : setPointer(null)),
  };
  const isZoomed = !camera.showsWhole.value;
  const whole = isZoomed && (
    <IconButton icon="whole" label={play.whole} onClick={() => camera.show("whole")} />
  );
  const colour = board.colour ?? 1;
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
              {cursor && <Cursor at={cursor} />}
              {preview && <Stone colour={colour} at={preview} kind="preview" />}
              {props.topMarks}
              {props.guided && ready && !isPast && <Guide {...{ board, preview }} />}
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
          views={[whole, props.isLesson && look.buttons]}
        >
          {message()}
        </Status>
        {!props.isLesson && (
          <MoveList
            {...{ moves, ply }}
            colours={board.movers}
            onPly={showPly}
            roomy={layout !== FLAT}
          >
            {look.buttons}
          </MoveList>
        )}
        {inPlaceOfControls ?? (
          <div class={frame.controls}>
            {board.can_swap && myTurn && !isPast && <Button onClick={swap}>{t.swap}</Button>}
            {isPast ? (
              <Button onClick={() => showPly(moves.length)}>{t.backToGame}</Button>
            ) : (
              <Button primary disabled={!ready || !preview || !inSight} onClick={place}>
                {play.place}
              </Button>
            )}
          </div>
        )}
      </div>
    </>
  );
}
