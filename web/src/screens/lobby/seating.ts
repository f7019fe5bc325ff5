import type { RoomView, SeatView } from "../../backend/schema";
import type { Headcount } from "../time/length";

/** Who is expected to play. Online an open seat waits for a friend, and on one screen for a bot. */
export function headcountOf({ seats, online }: RoomView): Headcount {
  const people = seats.filter(({ kind }) => kind === "person" || (online && kind === "open"));
  return { seats: seats.length, people: people.length };
}

/** The seats as the lobby shows them. On one screen an open one is the bot that it will become. */
export function shownSeats({ seats, online, for_children }: RoomView): SeatView[] {
  const level = for_children ? "beginner" : "normal";
  return seats.map((seat) =>
    seat.kind === "open" && !online ? { ...seat, kind: "bot", level } : seat,
  );
}
