import { useEffect, useMemo, useState } from "preact/hooks";
import { type Line, useBackend } from "../../backend";
import { codeOf } from "../../backend/refused";
import { sleep, withRetries } from "../../backend/retry";
import type { Evaluation } from "../../backend/schema";

/** A position that is only passed through is not searched. */
const SETTLE_MS = 150;
const HIDDEN_MS = 500;

export interface Findings {
  evaluation?: Evaluation;
  /** A refusal's code. */
  failure?: string;
}

/** What an engine has found at the end of a line. It goes deeper while the line stays in sight. */
export function useEvaluation(line: Line | null, engine: string): Findings {
  const backend = useBackend();
  const known = useMemo(() => new Map<string, Findings>(), []);
  const [, redraw] = useState(0);
  const key = JSON.stringify([line, engine]);

  useEffect(() => {
    if (!line) return;
    const ending = new AbortController();
    function note(findings: Findings) {
      known.set(key, findings);
      redraw((count) => count + 1);
    }
    async function deepen(asked: Line) {
      await sleep(SETTLE_MS);
      while (!ending.signal.aborted && known.get(key)?.evaluation?.rounds_left !== 0) {
        if (document.hidden) await sleep(HIDDEN_MS);
        const ask = () => backend.call("evaluation", { record: asked, engine: engine || null });
        const evaluation = document.hidden ? undefined : await withRetries(ending.signal, ask);
        if (evaluation) note({ evaluation });
      }
    }
    deepen(line).catch((error) => note({ ...known.get(key), failure: codeOf(error) }));
    return () => ending.abort();
  }, [key]);

  return known.get(key) ?? {};
}
