import { useEffect, useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { codeOf } from "../../backend/refused";
import { withRetries } from "../../backend/retry";
import type { Analysis } from "../../backend/schema";
import { minBy, range } from "../../lists";
import { useHasServer } from "../../ui/NeedsServer";

const IDLE_MS = 150;

export interface Failure {
  plies: number[];
  code?: string;
}

/** Whether asking again would tell no more of who wins. */
export function isSettled(analysis: Analysis | undefined): boolean {
  return analysis !== undefined && (analysis.proved || !analysis.rounds_left);
}

/**
 * The analysis of each ply as it comes in, one small request at a time. The shown ply goes first,
 * and cells are proved at the ply that was last given to `lookAt`.
 */
export function useAnalyses(id: string, plies: number, shown: number) {
  const { engine } = useBackend();
  const hasServer = useHasServer();
  const [analyses, setAnalyses] = useState(() =>
    Array<Analysis | undefined>(plies + 1).fill(undefined),
  );
  /** The plies that will get no further analysis, and the refusal's code. */
  const [failure, setFailure] = useState<Failure>({ plies: [] });
  const looking = useRef({ shown, choice: shown });
  looking.current.shown = shown;

  useEffect(() => {
    if (!hasServer || !engine) return;
    const { analysis } = engine;
    const ending = new AbortController();
    const known = [...analyses];
    const failed = new Set<number>();

    function wanted(round: number): number | undefined {
      const { shown, choice: here } = looking.current;
      const unseen = [shown, shown - 1, shown + 1].find(
        (ply) => ply in known && !known[ply] && !failed.has(ply),
      );
      if (unseen !== undefined) return unseen;
      const open = range(plies + 1).filter((ply) => !isSettled(known[ply]) && !failed.has(ply));
      // Unanalysed plies first, from the end backwards: a later ply's proof speeds up earlier ones.
      const elsewhere = minBy(open, (ply) => (known[ply] ? plies : 0) - ply);
      const hasCellsLeft = known[here]?.rounds_left && !failed.has(here);
      const cellsFirst = hasCellsLeft && (round % 2 || elsewhere === undefined);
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
        try {
          known[ply] = await withRetries(ending.signal, () => analysis(id, ply, cells));
          setAnalyses([...known]);
        } catch (error) {
          const code = codeOf(error);
          // Any other refusal would be the same for every ply.
          for (const one of code === "bot_failed" ? [ply] : range(plies + 1)) failed.add(one);
          setFailure({ plies: [...failed], code });
        }
      }
    }

    void stream();
    return () => ending.abort();
  }, [id, hasServer]);
  function lookAt(choice: number) {
    looking.current.choice = choice;
  }
  const none: Failure = { plies: range(plies + 1) };
  return { analyses, failure: hasServer ? failure : none, lookAt };
}
