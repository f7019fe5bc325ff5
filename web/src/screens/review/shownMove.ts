import { useState } from "preact/hooks";
import { current, keepInAddress } from "../../router";

/**
 * How many of a game's moves are on the board. The address keeps it, for a reload, Back or a link.
 * Until it does, the board shows the end, and then the `opening` once that is known.
 */
export function useShownMove(total: number, opening?: number): [number, (wanted: number) => void] {
  const within = (wanted: number) => Math.min(Math.max(wanted, 0), total);
  const [chosen, setShown] = useState(() => /[?&]move=(\d+)/.exec(current().search)?.[1]);
  const shown = within(Number(chosen ?? opening ?? total));
  function show(wanted: number) {
    if (within(wanted) === shown) return;
    setShown(`${within(wanted)}`);
    keepInAddress({ move: `${within(wanted)}` });
  }
  return [shown, show];
}
