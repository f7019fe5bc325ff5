import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Line, useBackend } from "../../backend";
import { codeOf } from "../../backend/refused";
import { sleep, withRetries } from "../../backend/retry";
import type { Calls, Evaluation } from "../../backend/schema";

/** How often it looks for something to ask. A position that is only passed through is not searched. */
const IDLE_MS = 150;

export type Question = Omit<Calls["evaluation"]["given"], "record">;

export interface Findings {
  evaluation?: Evaluation;
  /** A refusal's code. */
  failure?: string;
}

export type Found = (question: Question) => Findings;

/**
 * Asks the engine about a record while the page is in sight, one question at a time: the first of
 * those `wanted` that has no answer yet, or can go deeper. One that is no longer wanted is stopped.
 */
export function useEvaluations(record: Line | null, wanted: (found: Found) => Question[]): Found {
  const backend = useBackend();
  const byRecord = useMemo(() => new Map<string, Map<string, Findings>>(), []);
  const [, redraw] = useState(0);
  const key = JSON.stringify(record);
  const known = byRecord.get(key) ?? new Map<string, Findings>();
  byRecord.set(key, known);
  const found: Found = (question) => known.get(JSON.stringify(question)) ?? {};
  const latest = useRef(wanted);
  latest.current = wanted;
  const asking = useRef<{ name: string; stop(): void }>(null);

  useEffect(() => {
    const { name, stop } = asking.current ?? {};
    if (stop && !wanted(found).some((question) => JSON.stringify(question) === name)) stop();
  });

  // A server that is back can answer what this device could not.
  useEffect(() => {
    for (const answers of byRecord.values())
      for (const [name, { failure }] of answers) if (failure === "no_engines") answers.delete(name);
  }, [backend.server.value]);

  useEffect(() => {
    const ending = new AbortController();
    function isOpen(question: Question) {
      const { evaluation, failure } = found(question);
      return !failure && (!evaluation || (question.deepen !== false && evaluation.rounds_left));
    }
    const next = () =>
      !ending.signal.aborted && !document.hidden && latest.current(found).find(isOpen);
    async function answer(asked: Line, question: Question) {
      const [name, thinking] = [JSON.stringify(question), new AbortController()];
      const mine = { name, stop: () => thinking.abort() };
      asking.current = mine;
      const ask = () => backend.call("evaluation", { record: asked, ...question }, thinking.signal);
      const news = await withRetries(ending.signal, ask).then(
        (evaluation) => evaluation && { evaluation },
        (error) => (codeOf(error) === "stopped" ? {} : { failure: codeOf(error) }),
      );
      if (asking.current === mine) asking.current = null;
      known.set(name, { ...found(question), ...news });
      redraw((count) => count + 1);
    }
    async function stream(asked: Line) {
      while (!ending.signal.aborted) {
        await sleep(IDLE_MS);
        for (let question = next(); question; question = next()) await answer(asked, question);
      }
    }
    if (record) void stream(record);
    return () => {
      ending.abort();
      asking.current?.stop();
    };
  }, [key]);

  return found;
}
