import type { RoomView } from "../../backend/schema";
import { obstacle } from "../../board/Queued";
import { words } from "../../text";
import { headline, isOnlyMine, seatName } from "../../text/names";
import type { InRoom } from "../inRoom";
import { payingLine, standingsOf } from "../result/standings";
import { kindOf } from "../time/kinds";

export function isMyTurn({ turn, seats, paused }: RoomView): boolean {
  const seat = seats[(turn ?? 0) - 1];
  return seat?.mine === true && !seat.resigned && !paused;
}

/** The line under the board: what the board does not show, whose turn it is, and what to do. */
export function status(room: InRoom): string {
  const { view, game } = room;
  const { table, clocks } = words();
  if (view.turn === null) return "";
  if (view.paused) return table.paused;
  const [name, seat] = [seatName(view, view.turn), view.seats[view.turn - 1]];
  const news =
    timeouts(room) ||
    dropped(view) ||
    previewPlaced(view) ||
    remark(room) ||
    (kindOf(view).awaitsFirstMoves?.(view) ? clocks.notYet : "");
  if (!isMyTurn(view)) {
    const mover = seat?.resigned ? words().names.standIn(name) : name;
    const waiting = seat?.level || seat?.resigned ? table.thinking(mover) : table.turnOf(name);
    return `${news} ${view.hinted ? words().hint.taken(name) : waiting}`;
  }
  const whose = isOnlyMine(view, view.turn) ? table.yourTurn : table.turnOf(name);
  return news ? `${news} ${whose}` : `${whose} ${game.table.prompt(view.board)}`;
}

/** For a screen reader: what has just happened, and what follows for me. */
export function announcement(room: InRoom): string {
  const { view, game } = room;
  const { table } = words();
  const over = view.phase === "over";
  const next = over ? headline(view.players, view.online) : isMyTurn(view) && table.yourTurn;
  const late = view.last_mover === "timer" && timeouts(room);
  const move = view.last_mover && view.moves.at(-1);
  const flag = view.ending === "time" && `${words().clocks.outOfTime}.`;
  const last = move ? game.table.announce(view.board, move, namer(view)) : remark(room);
  const stopped = view.ending === "stopped" && words().result.stopped;
  const paying = over && payingLine(view, standingsOf(room));
  return [late, last, flag, stopped, next, paying].filter(Boolean).join(" ");
}

/** Says that the timer moved for someone. On their own screen it stays until they next move. */
function timeouts({ view, game }: InRoom): string {
  const { table } = words();
  const late = view.seats.flatMap(({ mine, timed_out, resigned, finished }, index) =>
    mine && timed_out && !resigned && !finished ? index + 1 : [],
  );
  if (!late[0]) {
    const last = view.last_mover === "timer" && game.table.played(view.board, view.moves).at(-1);
    return last ? table.timedOutFor([seatName(view, last.seat)]) : "";
  }
  return isOnlyMine(view, late[0]) ? table.timedOut : table.timedOutFor(late.map(namer(view)));
}

/** Says that the timer placed my preview. On a shared screen it says so only for the next turn. */
function previewPlaced(view: RoomView): string {
  const { table } = words();
  const seats = view.previews_placed;
  const [first] = seats;
  if (first && isOnlyMine(view, first)) return table.previewPlaced;
  const last = seats.find((seat) => view.moved_at[seat - 1] === view.moves.length);
  return last ? table.previewPlacedFor(seatName(view, last)) : "";
}

function dropped({ premove_dropped }: RoomView): string {
  return premove_dropped ? `${words().play.dropped} ${obstacle(premove_dropped.reason)}` : "";
}

function remark({ view, game }: InRoom): string {
  const move = view.moves.at(-1);
  if (!move || view.moves.length === view.opening) return "";
  if (view.last_mover === null)
    return `${words().table.undone}${view.online ? ` ${words().table.queueDropped}` : ""}`;
  return game.table.needsTelling(move) ? game.table.announce(view.board, move, namer(view)) : "";
}

function namer(view: RoomView): (seat: number) => string {
  return (seat) => seatName(view, seat);
}
