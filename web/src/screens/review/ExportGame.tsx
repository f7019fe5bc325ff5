import { type Format, useBackend } from "../../backend";
import type { GameUi } from "../../games/game";
import { current } from "../../router";
import { words } from "../../text";
import { useReviewLink } from "../reviewLink";
import { Export } from "./Export";

export function ExportGame({
  id,
  ply,
  ...props
}: {
  id: string;
  game: GameUi;
  ply: number;
  onClose(): void;
}) {
  const backend = useBackend();
  const link = useReviewLink(id)?.concat(current().search) ?? "";
  const exportAs = (format: Format) =>
    backend.games.export(id, format, format === "svg" ? ply : undefined);
  return <Export {...props} {...{ link, exportAs }} linkLabel={words().review.link} />;
}
