import { useEffect, useState } from "preact/hooks";
import { type Backend, useBackend } from "../backend";
import { codeOf } from "../backend/refused";
import { withRetries } from "../backend/retry";
import { explain } from "../text";
import { toast } from "./toast";

/** The backend's answer, once it has come. It is asked again whenever `key` changes. */
export function useAnswer<T>(
  ask: () => Promise<T>,
  key: unknown = null,
  onRefusal = (code: string) => toast(explain(code)),
): T | undefined {
  const [known, setKnown] = useState<{ key: unknown; answer: T | undefined }>();
  useEffect(() => {
    const ending = new AbortController();
    withRetries(ending.signal, ask).then(
      (answer) => ending.signal.aborted || setKnown({ key, answer }),
      (error) => onRefusal(codeOf(error)),
    );
    return () => ending.abort();
  }, [key]);
  return known && known.key === key ? known.answer : undefined;
}

/** Makes a hook for an answer that cannot change while the page is open, and so comes only once. */
export function lasting<T>(ask: (backend: Backend) => Promise<T>): () => T | undefined {
  let known: T | undefined;
  return function useLasting() {
    const backend = useBackend();
    const answer = useAnswer(async () => known ?? ask(backend), backend.server.value);
    known ??= answer;
    return known;
  };
}

/**
 * An answer that is kept current while the page is showing: the latest one, and the refusal's code
 * while asking fails. With `everyMs` null it is no longer asked for. `refresh` asks at once.
 */
export function usePolled<T>(ask: () => Promise<T>, everyMs: number | null) {
  const [known, setKnown] = useState<{ answer?: T; trouble?: string }>({});
  const [round, setRound] = useState(0);
  const refresh = () => setRound((count) => count + 1);
  useEffect(() => {
    if (everyMs === null) return;
    const ending = new AbortController();
    const { signal } = ending;
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    void ask()
      .then(
        (answer) => ({ answer, trouble: undefined }),
        (error) => ({ trouble: codeOf(error) }),
      )
      .then((news) => {
        if (signal.aborted) return;
        setKnown((before) => ({ ...before, ...news }));
        setTimeout(() => signal.aborted || document.hidden || refresh(), everyMs);
      });
    return () => ending.abort();
  }, [round, everyMs]);
  return { ...known, refresh };
}
