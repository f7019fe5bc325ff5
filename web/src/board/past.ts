import { useState } from "preact/hooks";
import { useChanged } from "../ui/change";
import type { Keys } from "./keys";
import type { PlayProps } from "./play";

export type Past = ReturnType<typeof usePast>;

/**
 * Looking back through a running game. The board returns to the game when `era` changes, when the
 * whole of it should be seen, and when my time is nearly up.
 */
export function usePast({ moves = [], overview, hurry }: PlayProps<unknown>, era: number) {
  const total = moves.length;
  const [chosen, choose] = useState<{ era: number; ply: number } | null>(null);
  const isPast = chosen?.era === era && chosen.ply < total;
  if (chosen && !isPast) choose(null);
  /** How many of the moves are shown. */
  const ply = isPast ? chosen.ply : total;
  const show = (wanted: number) => choose({ era, ply: Math.max(wanted, 0) });
  const leave = () => choose(null);
  useChanged(overview, () => overview && leave());
  useChanged(hurry, () => hurry && leave());
  const [back, forward] = [() => show(ply - 1), () => show(ply + 1)];
  const keys: Keys = {
    ...{ Comma: back, BracketLeft: back, Period: forward, BracketRight: forward },
    ...{ Home: () => show(0), End: leave },
  };
  return { isPast, ply, total, show, back, forward, leave, keys };
}
