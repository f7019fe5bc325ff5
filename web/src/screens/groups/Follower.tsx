import { useEffect } from "preact/hooks";
import { useBackend } from "../../backend";
import type { Redirect } from "../../backend/schema";
import { go, path } from "../../router";
import { useFeed } from "../../ui/feed";
import { addressOf, follow, following, lastTable, noteHeeded } from "./following";

/** How long an event's result stays on the screen. */
const RESULT_MS = 7000;

/** Whether a new call takes this device away from where it is. */
function isSummons(code: string, call: Redirect, last: Call | undefined): boolean {
  const [here, home] = [path.peek(), `/group/${code}`];
  if (here.startsWith(`${home}/`)) return false;
  if (call.in_event || call.task) return true;
  if (!last) return false;
  // A game outside an event fetches only those who are with the group, and leaves its result up.
  if (call.room) return here === home || here === lastTable.peek();
  const isWhereItWasSent = here === addressOf(code, last);
  return (
    isWhereItWasSent && Boolean(last.in_event || last.task) && !document.querySelector("dialog")
  );
}

/** Takes this device to its table or its task, and back. Each call does so once. */
export function Follower() {
  const backend = useBackend();
  const code = following.value?.code ?? null;
  const feed = useFeed(code, backend.groups.calls);
  const [call, barred] = [feed?.view.value, feed?.barred.value];

  useEffect(() => {
    if (barred) follow(null);
  }, [barred]);

  useEffect(() => {
    const last = following.peek()?.heeded;
    if (!code || !call) return;
    if (last && last.room === call.room && last.task === call.task) return noteHeeded(code, call);
    const isAtResult =
      last?.in_event && last.stage === call.stage && path.peek() === addressOf(code, last);
    const timer = setTimeout(
      () => {
        const to = addressOf(code, call);
        // Back leads to the group, and to none of its earlier tables.
        const how = path.peek() === `/group/${code}` ? "pushState" : "replaceState";
        if (to !== path.peek() && isSummons(code, call, last)) go(to, how);
        noteHeeded(code, call);
      },
      isAtResult ? RESULT_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [call]);

  return null;
}
