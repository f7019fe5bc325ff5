import { go } from "../router";
import { api } from "./guest";
import type { NewRoom, RoomView } from "./schema";

/** Makes a room and goes there. A one-screen game has nobody to wait for, so it starts. */
export async function openRoom(plan: NewRoom): Promise<void> {
  const { code } = await api<RoomView>("POST", "rooms", plan);
  if (!plan.online) await api("POST", `rooms/${code}/commands`, { type: "start" });
  go(`/r/${code}`);
}
