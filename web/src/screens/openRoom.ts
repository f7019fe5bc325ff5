import { type Backend, isLocalCode, type Occupant } from "../backend";
import type { NewRoom } from "../backend/schema";
import { go, watchScreen } from "../router";
import { words } from "../text";
import { toast } from "../ui/toast";
import { isStrong, levelOf } from "./strongBots";

/**
 * Makes a room and goes there. A one-screen game has nobody to wait for, so it starts.
 * Leaving the screen meanwhile calls it off.
 */
export async function openRoom(
  backend: Backend,
  planned: NewRoom | Promise<NewRoom>,
): Promise<void> {
  const isStillHere = watchScreen();
  const plan = await planned;
  if (!isStillHere()) return;
  const code = await backend.createRoom(plan);
  if (!plan.online && isStillHere()) await backend.send(code, { type: "start" });
  if (!isStillHere()) return backend.send(code, { type: "dismiss" });
  const wantedStrong = plan.seats?.some((seat) => isStrong(levelOf(seat as Occupant)));
  if (wantedStrong && isLocalCode(code)) toast(words().offline.botsHere);
  go(`/r/${code}`);
}
