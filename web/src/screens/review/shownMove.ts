import { useState } from "preact/hooks";
import { current, keepInAddress } from "../../router";

/** How many of a game's moves are on the board. The address keeps it, for a reload, Back or a link. */
export function useShownMove(total: number): [number, (wanted: number) => void] {
  const within = (wanted: number) => Math.min(Math.max(wanted, 0), total);
  const [shown, setShown] = useState(() =>
    within(Number(/[?&]move=(\d+)/.exec(current().search)?.[1] ?? total)),
  );
  function show(wanted: number) {
    if (within(wanted) === shown) return;
    setShown(within(wanted));
    keepInAddress({ move: `${within(wanted)}` });
  }
  return [shown, show];
}
