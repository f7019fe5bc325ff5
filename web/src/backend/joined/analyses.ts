import type { AnalysisRow, SavedAnalyses } from "..";
import { dropDraft, findDraft, rowOfTree } from "../drafts";
import { BUILD } from "../local/python";
import { additions } from "../local/rooms";
import { all, find, isInUse, stored } from "../local/store";
import { Refused } from "../refused";
import { serverBackend as remote } from "../server";
import { dropCopy, serversAnalyses } from "./keptAnalyses";
import { either } from "./reach";
import { hasBeenAnswered, sendDraft, sendDrafts } from "./sendDrafts";

async function serversRows(): Promise<AnalysisRow[]> {
  const { listed } = await serversAnalyses();
  return listed.map(({ id, age_seconds, summary }) => ({
    ...{ id, age: age_seconds, game: summary.board.game },
    ...summary,
  }));
}

async function keptRows(): Promise<AnalysisRow[]> {
  return (await all("analyses")).map(({ id, tree, changedAt, summary, build }) => ({
    ...rowOfTree(id, tree, changedAt),
    ...(build === BUILD && summary),
  }));
}

async function keptView(id: string) {
  const copy = await find((database) => database.get("analyses", id));
  if (!copy) throw new Refused("offline");
  return { version: copy.version, tree: copy.tree, mine: true };
}

async function deleteSaved(id: string): Promise<void> {
  await hasBeenAnswered(id);
  await remote.analyses.delete(id);
}

async function deleteLater(id: string): Promise<void> {
  await stored((database) => database.put("deletions", { id, isAnalysis: true }));
  additions.value++;
}

/** My analyses, whether the server has them, or the device, or both. */
export const analyses: SavedAnalyses = {
  mine: () => either(serversRows, keptRows),
  get: (id) =>
    either(
      () => remote.analyses.get(id),
      () => keptView(id),
    ),
  send: (id) => void sendDraft(id),

  async delete(id) {
    const draft = findDraft(id);
    if (!draft || draft.version || draft.sent) {
      await either(
        () => deleteSaved(id),
        () => deleteLater(id),
      );
    }
    dropDraft(id);
    if (isInUse()) await dropCopy(id).catch(() => {});
    // One that was refused as one too many may have room now.
    void sendDrafts();
  },
};
