import { useState } from "preact/hooks";
import { json, request } from "../../net/http";
import type { Link } from "../../net/schema";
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
  const formats = FORMATS.slice(props.game === "hex" ? 0 : 2);
  const [format, setFormat] = useState<string>(props.game === "hex" ? "sgf" : "json");
  // A picture shows the position on the screen; the other formats hold the whole game.
  const route = `games/${props.id}/record?format=${format}${format === "svg" ? `&ply=${props.ply}` : ""}`;
  const text = useAnswer(async () => (await request("GET", route)).text(), route);
  const shared = useAnswer(() => json<Link>(request("GET", `games/${props.id}/link`)));
  return (
    <Dialog title={t.export} onClose={props.onClose}>
      <h3>{t.link}</h3>
      <Copyable label={t.link} text={shared?.link ?? `${location.origin}/g/${props.id}`} />
      <Choice label={t.format} value={format} options={formats} onChange={setFormat} />
      <Copyable label={t.paste} text={text ?? ""} rows={3} />
      <a class="button primary" href={`/api/${route}`} download>
        {t.download}
      </a>
    </Dialog>
  );
}
