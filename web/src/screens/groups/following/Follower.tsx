import { useEffect } from "preact/hooks";
import { useBackend } from "../../../backend";
import type { Redirect } from "../../../backend/schema";
import { go, path } from "../../../router";
import { useFeed } from "../../../ui/feed";
import { addressOf, follow, following, lastTable, noteFollowed } from "./following";

/** How long an event's result stays on the screen. */
const RESULT_MS = 7000;

/** Whether a new redirect takes this device away from where it is. */
function shouldGo(code: string, redirect: Redirect, last: Redirect | undefined): boolean {
  const [here, home] = [path.peek(), `/group/${code}`];
  if (here.startsWith(`${home}/`)) return false;
  if (redirect.in_event || redirect.task) return true;
  if (!last) return false;
  // A game outside an event redirects only a tab that shows the group or its last table.
  if (redirect.room) return here === home || here === lastTable.peek();
  const isWhereItWasSent = here === addressOf(code, last);
  return (
    isWhereItWasSent && Boolean(last.in_event || last.task) && !document.querySelector("dialog")
  );
}

/** Follows each redirect from the group once: to this device's table or task, and back. */
export function Follower() {
  const backend = useBackend();
  const code = following.value?.code ?? null;
  const feed = useFeed(code, backend.groups.redirects);
  const [redirect, barred] = [feed?.view.value, feed?.barred.value];

  useEffect(() => {
    if (barred) follow(null);
  }, [barred]);

  useEffect(() => {
    const last = following.peek()?.heeded;
    if (!code || !redirect) return;
    if (last && last.room === redirect.room && last.task === redirect.task)
      return noteFollowed(code, redirect);
    const isAtResult =
      last?.in_event && last.stage === redirect.stage && path.peek() === addressOf(code, last);
    const timer = setTimeout(
      () => {
        const to = addressOf(code, redirect);
        // Back leads to the group, and to none of its earlier tables.
        const how = path.peek() === `/group/${code}` ? "pushState" : "replaceState";
        if (to !== path.peek() && shouldGo(code, redirect, last)) go(to, how);
        noteFollowed(code, redirect);
      },
      isAtResult ? RESULT_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [redirect]);

  return null;
}
