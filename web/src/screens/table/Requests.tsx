import { Outlined } from "../../board/Marks";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import * as notices from "../../ui/notices.module.css";
import { Unasked } from "../../ui/taps";
import type { InRoom } from "../inRoom";
import { movesToUndo, proposalsIn } from "./proposals";

/** Outlines on the board what the undo that is asked for would take off it. */
export function Doomed(room: InRoom) {
  const moves = movesToUndo(room.view).filter(room.game.review.coversCells);
  return (
    <>
      {moves.map((move) => (
        <Outlined key={move} move={move} kind="doomed" />
      ))}
    </>
  );
}

/** One open proposal, since a phone has room for no more: first one that waits for me, then mine. */
export function Requests(room: InRoom) {
  const t = words();
  const open = proposalsIn(room).filter(({ request }) => request);
  const shown =
    open.find(({ request }) => request?.awaits_me) ??
    open.find(({ request }) => request?.mine) ??
    open[0];
  if (!shown?.request) return null;
  const { kind, request, question, waiting, awaited, answer } = shown;
  if (!request.awaits_me) {
    return (
      <Unasked key={`${kind} waits`} class={notices.notice}>
        <p>{`${request.mine ? waiting : question} ${awaited}`.trim()}</p>
        {request.mine && <Button onClick={() => answer(false)}>{t.common.cancel}</Button>}
      </Unasked>
    );
  }
  return (
    <Unasked key={kind} class={notices.notice}>
      <p>{question}</p>
      <Button onClick={() => answer(false)}>{t.table.decline}</Button>
      <Button primary onClick={() => answer(true)}>
        {t.table.agree}
      </Button>
    </Unasked>
  );
}
