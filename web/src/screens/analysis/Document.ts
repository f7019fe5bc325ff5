import { batch, signal } from "@preact/signals";
import type { SavedAnalyses } from "../../backend";
import { codeOf } from "../../backend/refused";
import { TEMPORARY } from "../../backend/retry";
import type { AnalysisTree } from "../../backend/schema";
import { writtenElsewhere } from "../../storage";
import { words } from "../../text";
import { toast } from "../../ui/toast";
import { type Draft, draftKey, dropDraft, findDraft, keepDraft } from "./drafts";
import { Tree } from "./tree";

const SAVE_AFTER_MS = 500;
const RETRY_MS = 3000;
/** The saved one has changed or gone, so mine can only become a copy. */
const PARTED = ["stale", "not_owner", "no_such_analysis"];

/** Any other is a refusal's code. */
export type SaveState = "untouched" | "theirs" | "saving" | "saved" | "here" | (string & {});

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

interface Opened extends Omit<Draft, "changedAt"> {
  changedAt?: number;
  /** Null until its first change. */
  id: string | null;
  state: SaveState;
}

/** An open analysis. Each change is kept in this browser at once, and on the server soon after. */
export class Document {
  readonly tree;
  readonly id;
  readonly state;
  private version: number;
  private sent: AnalysisTree | undefined;
  private changedAt: number;
  private isSending = false;
  private timer = 0;
  private readonly ending = new AbortController();

  constructor(
    private readonly saved: SavedAnalyses,
    opened: Opened,
  ) {
    this.tree = signal(new Tree(opened.tree));
    this.id = signal(opened.id);
    this.state = signal(opened.state);
    [this.version, this.sent] = [opened.version, opened.sent];
    this.changedAt = opened.changedAt ?? 0;
    const heard = (event: StorageEvent) =>
      this.follow(writtenElsewhere<Draft>(event, draftKey(this.id.peek() ?? "")));
    addEventListener("storage", heard, { signal: this.ending.signal });
    if (opened.state === "saving") void this.send();
  }

  static async open(saved: SavedAnalyses, id: string): Promise<Document> {
    const draft = findDraft(id);
    if (draft) return new Document(saved, { ...draft, id, state: "saving" });
    const { mine, ...found } = await saved.get(id);
    return new Document(saved, { ...found, id, state: mine ? "saved" : "theirs" });
  }

  /** What has not been saved gets one more try, and otherwise waits as a draft. */
  close(): void {
    this.ending.abort();
    if (this.state.peek() === "saving") void this.send();
  }

  /** Someone else's becomes a copy of my own. */
  change(tree: AnalysisTree): void {
    const state = this.state.peek();
    batch(() => {
      if (state === "theirs") toast(words().analysis.copied);
      if (state === "theirs" || state === "untouched") this.takeNewId();
      this.tree.value = new Tree(tree);
      this.changedAt = Math.max(Date.now(), this.changedAt + 1);
      if (state !== "here") this.state.value = "saving";
      this.keep();
    });
    this.sendAfter(SAVE_AFTER_MS);
  }

  private takeNewId(): void {
    [this.version, this.sent] = [0, undefined];
    this.id.value = newId();
  }

  /** Whether the browser has taken it. */
  private keep(): boolean {
    const id = this.id.peek() ?? "";
    this.follow(findDraft(id));
    const { version, sent, changedAt } = this;
    return keepDraft(id, { tree: this.tree.peek().data, version, sent, changedAt });
  }

  private sendAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), ms);
  }

  private async send(): Promise<void> {
    clearTimeout(this.timer);
    const id = this.id.peek();
    if (this.isSending || !id) return;
    this.isSending = true;
    this.follow(findDraft(id));
    this.sent ??= this.tree.peek().data;
    const { sent, version } = this;
    this.keep();
    try {
      const saved = await this.saved.save(id, version, sent);
      this.version = Math.max(this.version, saved);
      this.sent = undefined;
      // Other tabs learn the version from this.
      this.keep();
      if (sent === this.tree.peek().data) {
        dropDraft(id);
        this.state.value = "saved";
      } else this.sendAfter(0);
    } catch (error) {
      // Another tab may have saved meanwhile, and this one has followed it.
      if (this.version === version) this.refused(id, codeOf(error), sent);
      else this.sendAfter(0);
    } finally {
      this.isSending = false;
    }
  }

  private refused(id: string, code: string, sent: AnalysisTree): void {
    const isTemporary = TEMPORARY.includes(code);
    if (!isTemporary) this.sent = undefined;
    if (PARTED.includes(code)) {
      dropDraft(id);
      this.takeNewId();
      toast(words().analysis.parted);
    }
    const isKept = this.keep();
    if (isTemporary || code === "needs_server") this.state.value = isKept ? "here" : "storage_full";
    else if (PARTED.includes(code) || sent !== this.tree.peek().data) this.sendAfter(0);
    else this.state.value = code;
    if (isTemporary && !this.ending.signal.aborted) this.sendAfter(RETRY_MS);
  }

  /** Another tab may have the same analysis open. The later change and the later version count. */
  private follow(draft: Draft | undefined): void {
    if (!draft) return;
    if (draft.version > this.version) [this.version, this.sent] = [draft.version, draft.sent];
    if (draft.changedAt <= this.changedAt) return;
    this.changedAt = draft.changedAt;
    this.tree.value = new Tree(draft.tree);
  }
}
