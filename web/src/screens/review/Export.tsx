import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Exported, Format } from "../../backend";
import type { GameUi } from "../../games/game";
import { isSite } from "../../place";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { SaveButton } from "../../ui/Button";
import { Copyable } from "../../ui/Copyable";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { NeedsServer } from "../../ui/NeedsServer";
import * as prose from "../../ui/prose.module.css";
import { reviewWords } from "./words";

const COMMON_FORMATS = [
  ["json", "JSON"],
  ["svg", "SVG"],
] as const;

interface Props {
  game: GameUi;
  linkLabel: string;
  link: string;
  /** A picture shows the position on the screen, and the other formats hold the whole game. */
  exportAs(format: Format): Promise<Exported>;
  onClose(): void;
  /** Said under the link. */
  children?: ComponentChildren;
}

export function Export({ game, linkLabel, link, exportAs, onClose, children }: Props) {
  const t = words().review;
  const own = game.review.formats;
  const formats = [...own.map(([name, label]) => [name, label] as const), ...COMMON_FORMATS];
  const [format, setFormat] = useState<Format>(formats[0]?.[0] ?? "json");
  const exported = useAnswer(() => exportAs(format), format);
  const omits = own.find(([name]) => name === format)?.[2];
  return (
    <Dialog title={t.export} onClose={onClose}>
      {!isSite && <h3>{linkLabel}</h3>}
      <NeedsServer to="link">
        <Copyable label={linkLabel} text={link} />
        {children}
      </NeedsServer>
      <Choice label={t.format} value={format} options={formats} onChange={setFormat} />
      {omits && <p class={prose.aside}>{omits()}</p>}
      <Copyable label={reviewWords().paste} text={exported?.text ?? ""} rows={3} />
      <SaveButton primary address={exported?.address} name={exported?.name}>
        {t.download}
      </SaveButton>
    </Dialog>
  );
}
