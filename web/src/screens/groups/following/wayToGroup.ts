import { useEffect } from "preact/hooks";
import type { RoomView } from "../../../backend/schema";
import { go, path } from "../../../router";
import { words } from "../../../text";
import { toast } from "../../../ui/toast";
import { follow, lastTable } from "./following";

/**
 * For a room's screen: follows the room's group, and goes there if the room has nothing to show.
 * Returns whether it is going.
 */
export function useWayToGroup(
  code: string | null,
  view?: RoomView | null,
  barred?: string | null,
): boolean {
  const group = barred === "is_group" ? code : view?.group?.code;
  // A group's room is in its lobby once its game has been ended early.
  const wasEnded = view?.phase === "lobby";
  const isLeaving = Boolean(group && (barred || wasEnded));
  useEffect(() => {
    if (!group) return;
    if (isLeaving) go(`/group/${group}`, "replaceState");
    else lastTable.value = path.peek();
    if (!barred) follow(group);
    if (wasEnded) toast(words().groups.endedEarly);
  }, [group, isLeaving]);
  return isLeaving;
}
