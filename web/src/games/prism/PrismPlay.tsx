import { useEffect, useMemo } from "preact/hooks";
import type { PrismView } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { cellsOf, moveOf } from "../../board/cells";
import { ARROWS, arrowKeys, type Keys } from "../../board/keys";
import { FLAT } from "../../board/layout";
import type { PlayProps } from "../../board/play";
import { useSender } from "../../board/sender";
import { useSight } from "../../board/sight";
import { Viewport } from "../../board/Viewport";
import { explain, words } from "../../text";
import { Button, IconButton } from "../../ui/Button";
import { GemBox, TABS } from "./GemBox";
import { useHand } from "./hand";
import { Preview } from "./Preview";
import { Anchors, PrismBoard, prismBounds } from "./PrismBoard";
import { sizeOf } from "./pieces";
import { prismWords } from "./text";

/** The margin round my anchors when zooming to my area. Most pieces fit within it. */
const AREA_MARGIN = 5;

export function PrismPlay(props: PlayProps<PrismView>) {
  const { board, turnId, myTurn, inPlaceOfControls, suggestion } = props;
  const [t, { play }] = [prismWords(), words()];
  const camera = useMemo(() => new Camera(props.closeUp), []);
  const bounds = useMemo(() => prismBounds(board), [board.columns.join()]);
  const picture = useMemo(() => <PrismBoard board={board} />, [board]);
  const hand = useHand(board, camera);
  const { judge, colour, draft, cells, verdict } = hand;
  const { ready, slow, send } = useSender(props);
  const inSight = useSight(camera, cells.map(FLAT.centre));
  const legal = verdict?.reason === null;

  function myArea() {
    const area = [...(judge?.anchors ?? []), ...cells];
    return area.length ? FLAT.box(area, AREA_MARGIN) : "whole";
  }

  const showMyArea = () => camera.show(myArea());

  useEffect(() => {
    if (myTurn) camera.reveal(myArea());
    else if (!cells.length) camera.show("whole");
  }, [myTurn && turnId]);

  useEffect(() => {
    if (suggestion) hand.tryOut(cellsOf(suggestion.move));
  }, [suggestion?.source]);

  function place() {
    if (legal && inSight) send(moveOf(cells));
  }

  function message(): string {
    if (slow) return play.sending;
    if (!draft || !judge) return props.status;
    const fits = judge.guide.fitting.includes(draft.piece);
    if (!fits) return t.fitsNowhere;
    if (!verdict) return t.land;
    if (verdict.reason) return explain(verdict.reason);
    if (!inSight) return play.outOfSight;
    if (suggestion?.move === moveOf(cells)) return suggestion.why;
    return myTurn ? t.confirm : t.fitsLater;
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
  };

  return (
    <>
      <div class="stage">
        <Viewport
          camera={camera}
          bounds={bounds}
          label={t.board}
          onPress={(at) => hand.press(at, place)}
          keys={inPlaceOfControls ? {} : keys}
          above={
            <>
              {judge && !inPlaceOfControls && <Anchors colour={colour} cells={judge.anchors} />}
              {props.marks}
              {verdict && <Preview {...{ colour, cells, verdict }} placed={board.placed} />}
            </>
          }
        >
          {picture}
        </Viewport>
        {verdict && (
          <div class={hand.nudgesOnTop ? "nudges top" : "nudges"}>
            {(Object.keys(ARROWS) as (keyof typeof ARROWS)[]).map((way) => (
              <IconButton
                key={way}
                icon={way}
                repeats
                label={t.nudge[way]}
                onClick={() => hand.nudge(ARROWS[way])}
              />
            ))}
          </div>
        )}
        {props.notices}
      </div>
      <div class="panel">
        <div class="message-row">
          <p class={verdict?.reason ? "message refused" : "message"} role="status">
            <span class="spoken">
              {draft && `${t.piece(draft.piece, sizeOf(draft.piece), true)} ${moveOf(cells)}. `}
            </span>
            {message()}
          </p>
          <IconButton icon="whole" label={play.whole} onClick={() => camera.show("whole")} />
          {judge && <IconButton icon="area" label={t.myArea} onClick={showMyArea} />}
        </div>
        {inPlaceOfControls ??
          (judge && (
            <>
              <GemBox
                {...{ colour, draft }}
                pieces={hand.pieces}
                fitting={judge.guide.fitting}
                tab={hand.tab}
                onTab={hand.setTab}
                onPick={hand.pick}
              />
              <div class="controls">
                <IconButton
                  icon="left"
                  repeats
                  label={t.left}
                  disabled={!draft}
                  onClick={() => hand.turn(-1)}
                />
                <IconButton
                  icon="right"
                  repeats
                  label={t.right}
                  disabled={!draft}
                  onClick={() => hand.turn(1)}
                />
                <IconButton
                  icon="flip"
                  repeats
                  label={t.flip}
                  disabled={!draft}
                  onClick={hand.flip}
                />
                <IconButton icon="fit" repeats label={t.nextFit} onClick={() => hand.nextFit(1)} />
                <Button primary disabled={!ready || !legal || !inSight} onClick={place}>
                  {play.place}
                </Button>
              </div>
            </>
          ))}
      </div>
    </>
  );
}
