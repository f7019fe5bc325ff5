import { useState } from "preact/hooks";
import { current, path, readdress } from "../../router";

// Safari throws once a page has changed its address 100 times in 30 seconds.
const WINDOW_MS = 30_000;
const PROMPT_CHANGES = 50;
const SLOW_MS = 800;

let changedAt: number[] = [];
let timer = 0;

function keepInAddress(move: number): void {
  const screen = path.peek();
  function change() {
    changedAt.push(performance.now());
    if (path.peek() === screen) readdress(`${screen}?move=${move}`);
  }
  clearTimeout(timer);
  changedAt = changedAt.filter((time) => time > performance.now() - WINDOW_MS);
  if (changedAt.length < PROMPT_CHANGES) change();
  else timer = setTimeout(change, SLOW_MS);
}

/** How many of a game's moves are on the board. The address keeps it, for a reload, Back or a link. */
export function useShownMove(total: number): [number, (wanted: number) => void] {
  const within = (wanted: number) => Math.min(Math.max(wanted, 0), total);
  const [shown, setShown] = useState(() =>
    within(Number(/[?&]move=(\d+)/.exec(current().search)?.[1] ?? total)),
  );
  function show(wanted: number) {
    if (within(wanted) === shown) return;
    setShown(within(wanted));
    keepInAddress(within(wanted));
  }
  return [shown, show];
}
