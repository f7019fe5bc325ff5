import { useEffect, useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { withRetries } from "../../backend/retry";
import type { Analysis } from "../../backend/schema";
import { minBy, range } from "../../lists";
import { attempt } from "../../ui/toast";

const IDLE_MS = 150;

/** Whether asking again would tell no more of who wins. */
export function isSettled(analysis: Analysis | undefined): boolean {
  return analysis !== undefined && (analysis.proved || !analysis.rounds_left);
}

/**
 * The analysis of each ply as it comes in, one small request at a time. The shown ply goes first,
 * and cells are proved at the ply that was last given to `lookAt`.
 */
export function useAnalyses(id: string, plies: number, shown: number) {
  const backend = useBackend();
  const [analyses, setAnalyses] = useState(() =>
    Array<Analysis | undefined>(plies + 1).fill(undefined),
  );
  const looking = useRef({ shown, choice: shown });
  looking.current.shown = shown;

  useEffect(() => {
    const ending = new AbortController();
    const known = [...analyses];

    function wanted(round: number): number | undefined {
      const { shown, choice: here } = looking.current;
      const unseen = [shown, shown - 1, shown + 1].find((ply) => ply in known && !known[ply]);
      if (unseen !== undefined) return unseen;
      const open = range(plies + 1).filter((ply) => !isSettled(known[ply]));
      // Unanalysed plies first, from the end backwards: a later ply's proof speeds up earlier ones.
      const elsewhere = minBy(open, (ply) => (known[ply] ? plies : 0) - ply);
      const cellsFirst = known[here]?.rounds_left && (round % 2 || elsewhere === undefined);
      return cellsFirst ? here : elsewhere;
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
  function lookAt(choice: number) {
    looking.current.choice = choice;
  }
  return { analyses, lookAt };
}
