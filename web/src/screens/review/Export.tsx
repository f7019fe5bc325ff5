import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { GameUi } from "../../games/game";
import { current } from "../../router";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Copyable } from "../../ui/Copyable";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { NeedsServer } from "../../ui/NeedsServer";
import { useReviewLink } from "../reviewLink";

const COMMON_FORMATS = [
  ["json", "JSON"],
  ["svg", "SVG"],
] as const;

export function Export(props: { id: string; game: GameUi; ply: number; onClose(): void }) {
  const t = words().review;
  const backend = useBackend();
  const formats = [...props.game.review.formats, ...COMMON_FORMATS];
  const [format, setFormat] = useState(formats[0]?.[0] ?? "json");
  // A picture shows the position on the screen; the other formats hold the whole game.
  const ply = format === "svg" ? props.ply : undefined;
  const exported = useAnswer(() => backend.exportGame(props.id, format, ply), `${format} ${ply}`);
  const link = useReviewLink(props.id) + current().search;
  return (
    <Dialog title={t.export} onClose={props.onClose}>
      <h3>{t.link}</h3>
      <NeedsServer to="link">
        <Copyable label={t.link} text={link} />
      </NeedsServer>
      <Choice label={t.format} value={format} options={formats} onChange={setFormat} />
      <Copyable label={t.paste} text={exported?.text ?? ""} rows={3} />
      <a class="button primary" href={exported?.address} download={exported?.name ?? true}>
        {t.download}
      </a>
    </Dialog>
  );
}
