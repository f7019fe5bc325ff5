import { useEffect, useRef, useState } from "preact/hooks";
import { least, range } from "../../board/cells";
import { api } from "../../net/guest";
import { patiently } from "../../net/patience";
import type { Analysis } from "../../net/schema";
import { attempt } from "../../ui/toast";

const IDLE_MS = 150;

/** The analysis of each ply as it comes in, one small request at a time, the shown ply first. */
export function useAnalyses(id: string, plies: number, shown: number): (Analysis | undefined)[] {
  const [analyses, setAnalyses] = useState<(Analysis | undefined)[]>([]);
  const looking = useRef(shown);
  looking.current = shown;

  useEffect(() => {
    const ending = new AbortController();
    const known: (Analysis | undefined)[] = [];

    function wanted(round: number): number | undefined {
      const here = looking.current;
      const open = range(plies + 1).filter(
        (ply) => !known[ply]?.proved && known[ply]?.rounds_left !== 0,
      );
      // From the end backwards, since later proofs shorten earlier ones.
      const elsewhere = least(open, (ply) => (known[ply] ? plies : 0) - ply);
      const cellsFirst = known[here]?.rounds_left && (round % 2 || elsewhere === undefined);
      return !known[here] || cellsFirst ? here : elsewhere;
    }

    async function stream() {
      for (let round = 0; !ending.signal.aborted; round++) {
        const ply = wanted(round);
        if (ply === undefined) {
          await new Promise((resume) => setTimeout(resume, IDLE_MS));
          continue;
        }
        const route = `games/${id}/analysis/${ply}?cells=${Boolean(known[ply])}`;
        known[ply] = await patiently(ending.signal, () => api<Analysis>("GET", route));
        setAnalyses([...known]);
      }
    }

    void attempt(stream());
    return () => ending.abort();
  }, [id]);
  return analyses;
}
