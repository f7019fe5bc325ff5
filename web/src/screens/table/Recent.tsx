import { Outlined } from "../../board/Marks";
import type { Played } from "../../games/tableUi";
import { words } from "../../text";
import { isOnlyMine, seatName } from "../../text/names";
import * as prose from "../../ui/prose.module.css";
import type { InRoom } from "../inRoom";

/**
 * The moves since my last one. On a shared screen that is the last one of whoever moves next there,
 * and someone who only watches gets those since the mover's last one.
 */
function recentMoves({ view, game }: InRoom): { moves: Played[]; seat: number } {
  const { seats, turn } = view;
  if (turn === null) return { moves: [], seat: 0 };
  const inOrder = seats.map((_, step) => ((turn - 1 + step) % seats.length) + 1);
  const mine = inOrder.find((number) => {
    const seat = seats[number - 1];
    return seat?.mine && !seat.resigned && !seat.finished;
  });
  const played = game.table.played(view.board, view.moves);
  const seatsLast = played.map(({ seat }) => seat).lastIndexOf(mine ?? turn) + 1;
  // What the timer or a stand-in has played for me is new to me too.
  const since = (mine && view.moved_at[mine - 1]) || seatsLast;
  const moves = played.slice(Math.max(since, view.opening)).filter(({ cells }) => cells);
  return { moves, seat: mine ?? turn };
}

/** Outlines them. A single one has the board's own mark. */
export function RecentMarks(room: InRoom) {
  const { moves } = recentMoves(room);
  if (moves.length < 2) return null;
  return (
    <>
      {(["casing", "recent"] as const).map((kind) =>
        moves.map(({ cells }) => <Outlined key={kind + cells} move={cells} kind={kind} />),
      )}
    </>
  );
}

/** Lists them for a screen reader, which has heard only those that came while it listened. */
export function RecentList(room: InRoom) {
  const { view } = room;
  const t = words().table;
  const { moves, seat } = recentMoves(room);
  if (moves.length < 2) return null;
  return (
    <p class={prose.spoken} data-recent>
      {isOnlyMine(view, seat) ? t.sinceMine : t.latest}{" "}
      {moves.map((move) => t.played(seatName(view, move.seat), move.cells)).join(" ")}
    </p>
  );
}
