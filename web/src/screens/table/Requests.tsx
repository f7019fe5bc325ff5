import { Outlined } from "../../board/Marks";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Button } from "../../ui/Button";
import * as notices from "../../ui/notices.module.css";
import { Unasked } from "../../ui/taps";
import { type InRoom, send } from "../inRoom";

/** More moves than this are counted, and not named. */
const MOST_NAMED = 3;

interface Props {
  request: { mine: boolean; awaits_me: boolean };
  question: string;
  waiting: string;
  onAnswer(agree: boolean): unknown;
}

function Request({ request, question, waiting, onAnswer }: Props) {
  const t = words();
  if (!request.awaits_me) {
    return (
      <Unasked key="waiting" class={notices.notice}>
        <p>{request.mine ? waiting : question}</p>
        {request.mine && <Button onClick={() => onAnswer(false)}>{t.common.cancel}</Button>}
      </Unasked>
    );
  }
  return (
    <Unasked key="question" class={notices.notice}>
      <p>{question}</p>
      <Button onClick={() => onAnswer(false)}>{t.table.decline}</Button>
      <Button primary onClick={() => onAnswer(true)}>
        {t.table.agree}
      </Button>
    </Unasked>
  );
}

function doomedMoves({ view }: InRoom): string[] {
  return view.undo_request ? view.moves.slice(view.undo_request.ply) : [];
}

/** Outlines on the board what the undo that is asked for would take off it. */
export function Doomed(room: InRoom) {
  const moves = doomedMoves(room).filter(room.game.review.coversCells);
  return (
    <>
      {moves.map((move) => (
        <Outlined key={move} move={move} kind="doomed" />
      ))}
    </>
  );
}

/**
 * What waits for consent: an undo, a pause under a clock, or calling the game off. A phone has room
 * for one beside the controls, so a question to me goes first, and then what would end the game.
 */
export function Requests(room: InRoom) {
  const { connection, view, game } = room;
  const { table: t, clocks, lobby } = words();
  const { undo_request, call_off_request, pause_request, turn_id } = view;
  const moves = doomedMoves(room);
  const names = moves.map(game.review.nameOf);
  const named = moves.length <= MOST_NAMED && names.every(Boolean) ? ` (${names.join(", ")})` : "";
  const open = [
    call_off_request && {
      key: "call off",
      request: call_off_request,
      question: t.callOffAsked,
      waiting: t.callOffWaiting,
      onAnswer: (agree: boolean) => send(connection, { type: "answer_call_off", agree }),
    },
    undo_request && {
      key: "undo",
      request: undo_request,
      question: t.undoAsked(seatName(view, undo_request.seat), moves.length, named),
      waiting: t.undoWaiting(moves.length, named),
      onAnswer: (agree: boolean) => send(connection, { type: "answer_undo", agree, turn_id }),
    },
    pause_request && {
      key: "pause",
      request: pause_request,
      question: clocks.pauseAsked(
        pause_request.seat ? seatName(view, pause_request.seat) : lobby.host,
      ),
      waiting: clocks.pauseWaiting,
      onAnswer: (agree: boolean) => send(connection, { type: agree ? "pause" : "resume" }),
    },
  ].flatMap((one) => one || []);
  const shown =
    open.find(({ request }) => request.awaits_me) ??
    open.find(({ request }) => request.mine) ??
    open[0];
  return shown ? <Request {...shown} /> : null;
}
