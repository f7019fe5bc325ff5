import { useEffect, useMemo } from "preact/hooks";
import type { PrismView } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { cellsOf, moveOf } from "../../board/cells";
import * as frame from "../../board/frame.module.css";
import { arrowKeys, type Keys } from "../../board/keys";
import { FLAT } from "../../board/layout";
import { Pointer } from "../../board/Pointer";
import type { PlayProps } from "../../board/play";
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
import { Carried, useCarrying } from "./Carried";
import { Controls } from "./Controls";
import { TABS } from "./GemBox";
import { anchorsOf, Glowing } from "./Glowing";
import { lessonTarget, targetOf } from "./guide";
import { useHand } from "./hand";
import { Preview } from "./Preview";
import { Anchors, PrismBoard, prismBounds } from "./PrismBoard";
import * as css from "./PrismPlay.module.css";
import { sizeOf } from "./pieces";
import { prismWords } from "./text";

/** The margin round my anchors when zooming to my area. Most pieces fit within it. */
const AREA_MARGIN = 5;
const FOCUS_MARGIN = 1.8;
/** The guide's pointer comes at once until a colour has placed this many pieces. */
const FIRST_PIECES = 3;

/** A short screen has room for only one of these, and shows the one that would change the view. */
function Views({ camera, onArea }: { camera: Camera; onArea?: () => void }) {
  const whole = () => camera.show("whole");
  return (
    <div class={camera.showsWhole.value ? css.fromAfar : css.closeUp}>
      <IconButton icon="whole" label={words().play.whole} onClick={whole} />
      {onArea && <IconButton icon="area" label={prismWords().myArea} onClick={onArea} />}
    </div>
  );
}

export function PrismPlay(props: PlayProps<PrismView>) {
  const { board, turnId, myTurn, inPlaceOfControls, suggestion, shownSeat = 0, facing = 0 } = props;
  const [t, { play }] = [prismWords(), words()];
  const camera = useMemo(() => new Camera(props.isLesson), []);
  const bounds = useMemo(() => prismBounds(board), [board.columns.join()]);
  const picture = useMemo(() => <PrismBoard board={board} />, [board]);
  const hand = useHand(board, camera);
  const { judge, colour, draft, cells, verdict } = hand;
  const anchors = useMemo(
    () => judge && <Anchors colour={colour} cells={judge.anchors} />,
    [judge],
  );
  const { inAir, grab } = useCarrying(hand, camera, facing);
  const { ready, slow, send } = useSender(props);
  const inSight = useSight(camera, cells.map(FLAT.centre));
  const hasControls = Boolean(judge) && !inPlaceOfControls;
  const legal = verdict?.reason === null;
  const pointed = props.isLesson
    ? lessonTarget(hand, props.teaches)
    : props.guided && targetOf(hand);
  const target = (ready && pointed) || {};
  const focus = props.focus?.length ? FLAT.box(props.focus, FOCUS_MARGIN) : undefined;
  const patient =
    !draft && board.placed.filter((one) => one.colour === colour).length >= FIRST_PIECES;

  function myArea() {
    const area = [...(judge?.anchors ?? []), ...cells];
    return focus ?? (area.length ? FLAT.box(area, AREA_MARGIN) : "whole");
  }

  const showMyArea = () => camera.show(myArea());

  useEffect(() => {
    if (props.isStudy) return;
    if (myTurn) camera.reveal(myArea());
    else if (!cells.length) camera.show(focus ?? "whole");
  }, [myTurn && turnId, props.focus]);

  useChanged(props.overview, () => props.overview && camera.show(focus ?? "whole"));

  useChanged(shownSeat, () => shownSeat && camera.show("whole"));

  const tried = legal ? moveOf(cells) : null;
  const isSuggested = suggestion?.move === tried;
  useEffect(() => props.onPreview?.(tried), [tried]);

  useChanged(draft, () => props.onChoose?.());
  useEffect(() => {
    if (suggestion) hand.tryOut(cellsOf(suggestion.move));
  }, [suggestion?.source]);

  useChanged(board.placed.length, (before) => board.placed.length > before && sound("place"));

  function place() {
    if (legal && inSight) send(moveOf(cells));
    else if (verdict) sound("refuse");
  }

  function message(): string {
    if (slow) return props.awaited ?? play.sending;
    if (!draft || !hasControls) return props.status;
    if (!hand.fitting.includes(draft.piece)) return t.fitsNowhere;
    if (!verdict) return forInput(t.land);
    if (verdict.reason) return explain(verdict.reason);
    if (!inSight) return play.outOfSight;
    if (isSuggested) return suggestion.why;
    return myTurn ? forInput(t.confirm) : t.fitsLater;
  }

  const keys: Keys = {
    ...arrowKeys(hand.nudge),
    ...Object.fromEntries(TABS.map((size) => [`Digit${size}`, () => hand.setTab(size)])),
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
      <div class={frame.stage}>
        <Viewport
          camera={camera}
          layout={FLAT}
          bounds={bounds}
          label={t.board}
          onPress={(at) => hand.press(at, place)}
          keys={inPlaceOfControls ? {} : keys}
          above={
            <>
              {!inPlaceOfControls && anchors}
              {props.marks}
              {verdict && <Preview {...{ colour, cells, verdict }} placed={board.placed} />}
              {shownSeat > 0 && <Glowing drawing={{ anchors: anchorsOf(board, shownSeat) }} />}
              {isSuggested && <Glowing drawing={suggestion.drawing ?? {}} />}
              {props.topMarks}
              {target.cell && <Pointer at={FLAT.centre(target.cell)} />}
            </>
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
          views={<Views camera={camera} onArea={judge ? showMyArea : undefined} />}
        >
          <span class={prose.spoken}>
            {draft && `${t.piece(draft.piece, sizeOf(draft.piece), true)} ${moveOf(cells)}. `}
          </span>
          {message()}
        </Status>
        {inPlaceOfControls ??
          (judge && (
            <Controls
              {...{ hand, facing, target, patient }}
              onGrab={grab}
              onPlace={ready && legal && inSight ? place : undefined}
            />
          ))}
      </div>
    </>
  );
}
