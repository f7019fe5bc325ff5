import { batch, signal } from "@preact/signals";
import type { SavedAnalyses } from "../../backend";
import {
  type Draft,
  type EndedDraft,
  findDraft,
  keepDraft,
  newId,
  watchDraft,
} from "../../backend/drafts";
import { TEMPORARY } from "../../backend/retry";
import type { AnalysisTree } from "../../backend/schema";
import { toast } from "../../ui/toast";
import { Tree } from "./tree";
import { analysisWords } from "./words";

const SAVE_AFTER_MS = 500;

/** Any other is a refusal's code. */
export type SaveState = "untouched" | "theirs" | "saving" | "saved" | "here" | (string & {});

const isOutOfReach = (refusal = "") => refusal === "needs_server" || TEMPORARY.includes(refusal);

export function stateOf({ refusal }: Draft, isKept = true): SaveState {
  if (isOutOfReach(refusal)) return isKept ? "here" : "storage_full";
  return refusal ?? "saving";
}

interface Opened {
  /** Null until its first change. */
  id: string | null;
  tree: AnalysisTree;
  version: number;
  changedAt?: number;
  state: SaveState;
}

/** An open analysis. Each change is kept in this browser at once, and on the server soon after. */
export class Document {
  readonly tree;
  readonly id;
  readonly state;
  /** Counts the times that it has taken another tab's tree. */
  readonly changesElsewhere = signal(0);
  private version: number;
  private changedAt: number;
  private timer = 0;
  private readonly ending = new AbortController();

  constructor(
    private readonly saved: SavedAnalyses,
    opened: Opened,
  ) {
    this.tree = signal(new Tree(opened.tree));
    this.id = signal(opened.id);
    this.state = signal(opened.state);
    this.version = opened.version;
    this.changedAt = opened.changedAt ?? 0;
    const heard = (draft: Draft, isKept: boolean) => batch(() => this.follow(draft, isKept));
    watchDraft(() => this.id.peek() ?? "", heard, this.ending.signal);
  }

  static async open(saved: SavedAnalyses, id: string): Promise<Document> {
    const draft = findDraft(id);
    if (!draft) {
      const { mine, ...found } = await saved.get(id);
      return new Document(saved, { ...found, id, state: mine ? "saved" : "theirs" });
    }
    const doc = new Document(saved, { ...draft, id, state: stateOf(draft) });
    saved.send(id);
    return doc;
  }

  close(): void {
    this.ending.abort();
  }

  /** Someone else's becomes a copy of my own. */
  change(tree: AnalysisTree): void {
    const state = this.state.peek();
    batch(() => {
      if (state === "theirs") toast(analysisWords().copied);
      if (state === "theirs" || state === "untouched") this.becomes(newId());
      const id = this.id.peek() ?? "";
      // It may have been saved further than this tab has heard.
      const before = findDraft(id);
      const known = before && before.version >= this.version ? before : undefined;
      this.version = known?.version ?? this.version;
      this.tree.value = new Tree(tree);
      this.changedAt = Math.max(Date.now(), this.changedAt + 1, (before?.changedAt ?? 0) + 1);
      const { version, changedAt } = this;
      const refusal = isOutOfReach(known?.refusal) ? known?.refusal : undefined;
      keepDraft(id, { tree, version, changedAt, sent: known?.sent, refusal });
    });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.saved.send(this.id.peek() ?? ""), SAVE_AFTER_MS);
  }

  private becomes(id: string): void {
    this.version = 0;
    this.id.value = id;
  }

  /** Another tab may have the same analysis open. The later change and the later version count. */
  private follow(draft: Draft | EndedDraft, isKept: boolean): void {
    this.version = Math.max(this.version, draft.version);
    if (draft.changedAt > this.changedAt) {
      this.changedAt = draft.changedAt;
      this.tree.value = new Tree(draft.tree);
      this.changesElsewhere.value++;
    }
    if (!("isEnded" in draft)) {
      this.state.value = stateOf(draft, isKept);
      return;
    }
    this.state.value = draft.copiedTo ? "saving" : "saved";
    if (draft.copiedTo) {
      this.becomes(draft.copiedTo);
      toast(analysisWords().parted);
    }
    // Another tab has ended the draft just as this one changed it.
    if (draft.changedAt < this.changedAt) this.change(this.tree.peek().data);
  }
}
