import { useEffect, useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { withRetries } from "../../backend/retry";
import type { Analysis } from "../../backend/schema";
import { minBy, range } from "../../lists";
import { attempt } from "../../ui/toast";

const IDLE_MS = 150;

/** The analysis of each ply as it comes in, one small request at a time, the shown ply first. */
export function useAnalyses(id: string, plies: number, shown: number): (Analysis | undefined)[] {
  const backend = useBackend();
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
      // Unanalysed plies first, from the end backwards: a later ply's proof speeds up earlier ones.
      const elsewhere = minBy(open, (ply) => (known[ply] ? plies : 0) - ply);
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
        const cells = Boolean(known[ply]);
        known[ply] = await withRetries(ending.signal, () => backend.analysis(id, ply, cells));
        setAnalyses([...known]);
      }
    }

    void attempt(stream());
    return () => ending.abort();
  }, [id]);
  return analyses;
}
