import type { Backend } from "../backend";
import type { NewRoom } from "../backend/schema";
import { go } from "../router";

/** Makes a room and goes there. A one-screen game has nobody to wait for, so it starts. */
export async function openRoom(backend: Backend, plan: NewRoom): Promise<void> {
  const code = await backend.createRoom(plan);
  if (!plan.online) await backend.send(code, { type: "start" });
  go(`/r/${code}`);
}
