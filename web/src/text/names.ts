import type { ListedSeat, RoomView } from "../backend/schema";
import { words } from ".";

/** What to call a seat's occupant. Numbers appear only where they tell two apart. */
export function nameAmong(seat: ListedSeat, seats: readonly ListedSeat[], online: boolean): string {
  const { names, levels } = words();
  const alone = seats.filter(({ kind }) => kind === seat.kind).length === 1;
  if (seat.kind === "open") return names.open;
  if (seat.level) return alone ? names.levelBot(levels[seat.level]) : names.bot(seat.number);
  return seat.name || (alone && !online ? names.me : names.player(seat.number));
}

/** Seats count from 1. */
export function seatName(view: RoomView, number: number): string {
  const seat = view.seats[number - 1];
  return seat ? nameAmong(seat, view.seats, view.online) : "";
}

/** Whether the seat is the only one played on this screen, and so can be called "you". */
export function isOnlyMine(view: RoomView, number: number): boolean {
  return view.seats.every(({ mine }, index) => mine === (index + 1 === number));
}

export function victory(winners: string[], seats: number): string {
  const t = words().result;
  if (winners.length === seats) return t.allTied;
  return winners.length > 1 ? t.tie(winners) : t.wins(winners[0] ?? "");
}
