import { useEffect } from "preact/hooks";
import { type Format, useBackend } from "../../backend";
import { downloadable } from "../../backend/files";
import type { GameUi } from "../../games/game";
import { absolute } from "../../router";
import { useAnswer } from "../../ui/answer";
import * as prose from "../../ui/prose.module.css";
import { Export } from "../review/Export";
import type { Document } from "./Document";
import { describeState } from "./SaveState";
import type { Walk } from "./walk";
import { analysisWords } from "./words";

interface Props {
  doc: Document;
  game: GameUi;
  walk: Walk;
  onClose(): void;
}

export function Share({ doc, game, walk: { tree, node }, onClose }: Props) {
  const t = analysisWords();
  const backend = useBackend();
  const [id, state] = [doc.id.value, doc.state.value];
  const isSaved = id !== null && (state === "saved" || state === "theirs");
  // A link needs something saved to lead to.
  useEffect(() => void (backend.links && state === "untouched" && doc.change(tree.data)), []);
  const known = useAnswer(async () => (isSaved ? backend.links?.analysis(id) : undefined), isSaved);
  const link = known ? `${known.link ?? absolute(`/a/${id}`)}?node=${node.id}` : "";
  const exportAs = (format: Format) =>
    backend.call("export_tree", { tree: tree.data, format, node: node.id }).then(downloadable);
  const [told, isRefused] = isSaved || state === "untouched" ? [] : describeState(state);
  return (
    <Export {...{ game, link, exportAs, onClose }} linkLabel={t.link}>
      <p class={isRefused ? prose.refused : prose.aside}>
        {isRefused ? `${told} ${t.fileOnly}` : t.linkHelp}
      </p>
    </Export>
  );
}
