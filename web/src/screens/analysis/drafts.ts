import type { AnalysisTree } from "../../backend/schema";
import { forget, keysUnder, recall, remember } from "../../storage";

const PREFIX = "analysis.";

/** An analysis with changes that no server has taken yet. With no server, it stays so. */
export interface Draft {
  tree: AnalysisTree;
  /** The server's version that it builds on, or 0. */
  version: number;
  /** What was sent on that version and has not been answered. It may have arrived. */
  sent?: AnalysisTree;
  changedAt: number;
}

export const draftKey = (id: string) => PREFIX + id;

export function findDraft(id: string): Draft | undefined {
  const kept = recall<Partial<Draft>>(draftKey(id), {});
  return Array.isArray(kept.tree?.nodes) ? (kept as Draft) : undefined;
}

export function keepDraft(id: string, draft: Draft): boolean {
  return remember(draftKey(id), draft);
}

export function dropDraft(id: string): void {
  forget(draftKey(id));
}

export function allDrafts(): [id: string, draft: Draft][] {
  return keysUnder(PREFIX).flatMap((key): [string, Draft][] => {
    const id = key.slice(PREFIX.length);
    const draft = findDraft(id);
    return draft ? [[id, draft]] : [];
  });
}
