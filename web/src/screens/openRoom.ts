import { type Backend, isLocalCode, type Occupant } from "../backend";
import type { NewRoom } from "../backend/schema";
import { go } from "../router";
import { words } from "../text";
import { toast } from "../ui/toast";
import { isStrong, levelOf } from "./strongBots";

/** Makes a room and goes there. A one-screen game has nobody to wait for, so it starts. */
export async function openRoom(backend: Backend, plan: NewRoom): Promise<void> {
  const code = await backend.createRoom(plan);
  if (!plan.online) await backend.send(code, { type: "start" });
  const wantedStrong = plan.seats?.some((seat) => isStrong(levelOf(seat as Occupant)));
  if (wantedStrong && isLocalCode(code)) toast(words().offline.botsHere);
  go(`/r/${code}`);
}
