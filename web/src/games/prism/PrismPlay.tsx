import { useEffect, useMemo, useRef } from "preact/hooks";
import type { PrismView } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { cellsOf, moveOf } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import type { PressHandler } from "../../board/gestures";
import { arrowKeys, type Keys } from "../../board/keys";
import { FLAT } from "../../board/layout";
import { PlaceButton } from "../../board/PlaceButton";
import { Pointer } from "../../board/Pointer";
import { usePast } from "../../board/past";
import type { PlayProps } from "../../board/play";
import { Queued, queuedLine } from "../../board/Queued";
import { Status } from "../../board/Status";
import { useSender } from "../../board/sender";
import { useSight } from "../../board/sight";
import { Viewport } from "../../board/Viewport";
import { classes } from "../../classes";
import { explain, words } from "../../text";
import { IconButton } from "../../ui/Button";
import { useChanged } from "../../ui/change";
import { forInput } from "../../ui/input";
import * as prose from "../../ui/prose.module.css";
import { sound } from "../../ui/sound";
import { NOTICING_MS } from "../../ui/taps";
import { Carried, useCarrying } from "./Carried";
import { Controls } from "./Controls";
import { Gem } from "./Gem";
import { TABS } from "./GemBox";
import { anchorsOf, Glowing } from "./Glowing";
import { lessonTarget, targetOf } from "./guide";
import { useHand } from "./hand";
import { LookingBack } from "./LookingBack";
import { Preview } from "./Preview";
import { Anchors, PrismBoard, prismBounds } from "./PrismBoard";
import * as css from "./PrismPlay.module.css";
import { rewound } from "./past";
import { pieceOf, sizeOf } from "./pieces";
import { prismWords } from "./text";
import { Views } from "./Views";

/** The margin round my anchors when zooming to my area. Most pieces fit within it. */
const AREA_MARGIN = 5;
const FOCUS_MARGIN = 1.8;
/** The guide's pointer comes at once until a colour has placed this many pieces. */
const FIRST_PIECES = 3;

export function PrismPlay(props: PlayProps<PrismView>) {
  const { board, turnId, myTurn, inPlaceOfControls, suggestion, queued } = props;
  const { shownSeat = 0, facing = 0 } = props;
  const [t, { play }] = [prismWords(), words()];
  const camera = useMemo(() => new Camera(props.isLesson), []);
  const bounds = useMemo(() => prismBounds(board), [board.columns.join()]);
  // Several others move between two turns of mine, so only my turn ends the looking back.
  const myLastTurn = useRef(turnId);
  if (myTurn) myLastTurn.current = turnId;
  const past = usePast(props, myLastTurn.current);
  const { isPast, ply, total } = past;
  const isOver = props.overview === "ending" && !props.isLesson;
  const looksBack = props.moves !== undefined && !isOver;
  const picture = useMemo(
    () => <PrismBoard board={isPast ? rewound(board, total - ply) : board} />,
    [board, ply],
  );
  const tappedBackAt = useRef(-Infinity);
  const sender = useSender(props);
  const hand = useHand(board, camera, sender.waiting);
  const { judge, colour, draft, cells, verdict } = hand;
  const anchors = useMemo(
    () => judge && <Anchors colour={colour} cells={judge.anchors} />,
    [judge],
  );
  const { inAir, grab } = useCarrying(hand, camera, facing);
  const inSight = useSight(camera, cells.map(FLAT.centre));
  const hasControls = Boolean(judge) && !inPlaceOfControls && !isPast;
  const legal = verdict?.reason === null;
  const whim = useMemo(Math.random, [turnId]);
  const pointed = props.isLesson
    ? lessonTarget(hand, props.teaches)
    : props.guided && targetOf(hand, whim);
  const target = (myTurn && sender.ready && pointed) || {};
  const focus = props.focus?.length ? FLAT.box(props.focus, FOCUS_MARGIN) : undefined;
  const patient =
    !draft && board.placed.filter((one) => one.colour === colour).length >= FIRST_PIECES;

  const isAstray =
    !useSight(camera, target.cell ? [FLAT.centre(target.cell)] : []) && Boolean(target.cell);

  function myArea() {
    const area = [...(judge?.anchors ?? []), ...cells];
    return focus ?? (area.length && !board.quick ? FLAT.box(area, AREA_MARGIN) : "whole");
  }

  const showMyArea = () => camera.show(myArea());

  useEffect(() => {
    if (props.isStudy) return;
    if (myTurn) camera.reveal(myArea());
    else if (!cells.length) camera.show(focus ?? "whole");
  }, [myTurn && turnId, props.focus]);

  useChanged(props.overview, () => props.overview && camera.show(focus ?? "whole"));

  useChanged(shownSeat, () => shownSeat && camera.show("whole"));

  useChanged(isPast, () => (isPast || !myTurn ? camera.show("whole") : camera.reveal(myArea())));

  const tried = legal ? moveOf(cells) : null;
  const isSuggested = suggestion?.move === tried;
  useEffect(() => props.onPreview?.(tried), [tried]);
  useEffect(() => void (props.timersPreview && hand.tryOut(cellsOf(props.timersPreview))), []);

  const obstacle = queued && judge ? judge.verdict(cellsOf(queued)).reason : null;
  const triesAnother = tried !== null && tried !== queued;
  useChanged(queued, () => queued && queued === tried && hand.clear());

  useChanged(draft, () => props.onChoose?.());
  useEffect(() => {
    if (!suggestion) return;
    past.leave();
    hand.tryOut(cellsOf(suggestion.move));
  }, [suggestion?.source]);

  useChanged(board.placed.length, (before) => board.placed.length > before && sound("place"));

  function place() {
    if (legal && inSight) sender.send(moveOf(cells));
    else if (verdict) sound("refuse");
  }

  const onPress: PressHandler = (at) => {
    // A double tap that ends the looking back must not confirm the preview that it brings back.
    const isTooSoon = performance.now() - tappedBackAt.current < NOTICING_MS;
    if (!isPast) return hand.press(at, () => isTooSoon || place());
    return {
      tap() {
        tappedBackAt.current = performance.now();
        past.leave();
      },
    };
  };

  function message(): string {
    if (sender.slow) return props.awaited ?? play.sending;
    if (isPast) return play.lookingBack(ply, total);
    if (queued && (!draft || tried === queued)) return queuedLine(obstacle);
    if (!draft || !hasControls) return props.status;
    if (!hand.fitting.includes(draft.piece)) return t.fitsNowhere;
    if (!verdict) return queued ? play.stillQueued : forInput(t.land);
    if (verdict.reason === "off_board") return t.offBoard;
    if (verdict.reason) return explain(verdict.reason);
    if (props.hurry && tried === props.timersPreview) return play.timerPlaces;
    if (!inSight) return play.outOfSight;
    if (props.hurry) return props.hurry;
    if (isSuggested) return suggestion.why;
    if (props.onQueue) return queued ? `${play.stillQueued} ${play.replaces}` : forInput(t.queue);
    return myTurn ? forInput(t.confirm) : t.fitsLater;
  }

  /** For a screen reader: the move that is looked at, or else the preview or the queued move. */
  function spoken(): string {
    const told = (piece: string, move: string) =>
      `${t.piece(piece, sizeOf(piece), true)} ${move}. `;
    if (draft && !isPast) return told(draft.piece, moveOf(cells));
    const move = isPast ? props.moves?.[ply - 1] : queued;
    return move ? told(pieceOf(cellsOf(move)) ?? "", move) : "";
  }

  const lookingKeys: Keys = looksBack ? { ...past.keys, Escape: past.leave } : {};
  const playingKeys: Keys = {
    ...sender.keys,
    ...arrowKeys(hand.nudge),
    ...Object.fromEntries(
      (board.quick ? [] : TABS).map((size) => [`Digit${size}`, () => hand.setTab(size)]),
    ),
    BracketLeft: () => hand.pickNext(-1),
    BracketRight: () => hand.pickNext(1),
    KeyQ: () => hand.turn(-1),
    KeyE: () => hand.turn(1),
    KeyF: hand.flip,
    KeyN: () => hand.nextFit(1),
    "Shift+KeyN": () => hand.nextFit(-1),
    KeyM: showMyArea,
    KeyP: place,
    Enter: place,
    Escape: hand.lift,
    ...(draft ? {} : props.idleKeys),
  };

  return (
    <>
      <div class={classes(frame.stage, css.marked)}>
        <Viewport
          camera={camera}
          layout={FLAT}
          bounds={bounds}
          label={t.board}
          faded={isPast}
          onPress={onPress}
          keys={inPlaceOfControls || isPast ? lookingKeys : { ...lookingKeys, ...playingKeys }}
          above={
            !isPast && (
              <>
                {!inPlaceOfControls && anchors}
                {props.marks}
                {verdict && !isOver && tried !== queued && (
                  <Preview {...{ colour, cells, verdict }} placed={board.placed} />
                )}
                {queued && (
                  <Queued move={queued} isBlocked={obstacle !== null}>
                    <Gem colour={colour} cells={cellsOf(queued)} />
                  </Queued>
                )}
                {shownSeat > 0 && <Glowing drawing={{ anchors: anchorsOf(board, shownSeat) }} />}
                {isSuggested && <Glowing drawing={suggestion.drawing ?? {}} />}
                {props.topMarks}
                {target.cell && <Pointer at={FLAT.centre(target.cell)} />}
              </>
            )
          }
        >
          {picture}
        </Viewport>
        {props.notices}
        <Carried {...{ colour, inAir }} />
      </div>
      <div class={classes(frame.panel, hasControls && css.tight)} data-panel>
        <Status
          asks={props.asks}
          clock={props.clock}
          tight={hasControls}
          narrow={props.facing === undefined}
          refused={hasControls && Boolean(verdict?.reason)}
          past={isPast}
          urgent={Boolean(props.hurry) && legal}
          views={
            <>
              {looksBack && !isPast && (
                <IconButton
                  icon="history"
                  label={play.lookBack}
                  disabled={!total}
                  onClick={past.back}
                />
              )}
              <Views
                camera={camera}
                isSmall={board.quick}
                isPointedAt={Boolean(props.guided) && isAstray}
                onArea={judge && !isPast ? showMyArea : undefined}
              />
            </>
          }
        >
          <span class={prose.spoken}>{spoken()}</span>
          {message()}
        </Status>
        {isPast ? (
          <LookingBack {...{ board, past }} isPointedAt={Boolean(props.guided) && myTurn} />
        ) : (
          (inPlaceOfControls ??
          (judge && (
            <Controls {...{ hand, facing, target, patient }} isFew={board.quick} onGrab={grab}>
              <PlaceButton
                sender={sender}
                withdraws={Boolean(queued) && !triesAnother}
                onPlace={legal && inSight ? place : undefined}
              />
            </Controls>
          )))
        )}
      </div>
    </>
  );
}
