import type { RoomView } from "../../backend/schema";
import { words } from "../../text";
import { seatName } from "../../text/names";

/** Names who has yet to agree to the game on a clock that I asked for, or gives "". */
export function awaitedLine(view: RoomView): string {
  const names = view.seats.flatMap(({ awaited, mine }, index) =>
    awaited && !mine ? seatName(view, index + 1) : [],
  );
  const hasAsked = view.seats.some(({ mine, wants_rematch }) => mine && wants_rematch);
  return hasAsked && names.length ? words().clocks.awaited(names) : "";
}
