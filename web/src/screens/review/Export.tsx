import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { absolute } from "../../router";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Copyable } from "../../ui/Copyable";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";

const FORMATS = [
  ["sgf", "SGF"],
  ["hexworld", "HexWorld"],
  ["json", "JSON"],
  ["svg", "SVG"],
] as const;

export function Export(props: { id: string; game: string; ply: number; onClose(): void }) {
  const t = words().review;
  const backend = useBackend();
  const formats = FORMATS.slice(props.game === "hex" ? 0 : 2);
  const [format, setFormat] = useState<string>(props.game === "hex" ? "sgf" : "json");
  // A picture shows the position on the screen; the other formats hold the whole game.
  const ply = format === "svg" ? props.ply : undefined;
  const exported = useAnswer(() => backend.exportGame(props.id, format, ply), `${format} ${ply}`);
  const shared = useAnswer(() => backend.reviewLink(props.id));
  return (
    <Dialog title={t.export} onClose={props.onClose}>
      <h3>{t.link}</h3>
      <Copyable label={t.link} text={shared?.link ?? absolute(`/g/${props.id}`)} />
      <Choice label={t.format} value={format} options={formats} onChange={setFormat} />
      <Copyable label={t.paste} text={exported?.text ?? ""} rows={3} />
      <a class="button primary" href={exported?.address} download>
        {t.download}
      </a>
    </Dialog>
  );
}
