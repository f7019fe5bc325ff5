import { useState } from "preact/hooks";
import { changeProgress, shapeMark } from "../../../backend/marks";
import type { Cell } from "../../../board/cells";
import { classes } from "../../../classes";
import { range } from "../../../lists";
import { current, keepInAddress } from "../../../router";
import { Button } from "../../../ui/Button";
import * as buttons from "../../../ui/Button.module.css";
import { Confirm } from "../../../ui/Dialog";
import { Choice } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import { Page } from "../../../ui/Page";
import type { OwnScreenProps } from "../../game";
import { PiecePicture } from "../GemBox";
import { orientations, pieceOf } from "../pieces";
import { skin } from "../skin";
import { prismWords } from "../text";
import { FactCards } from "./FactCards";
import * as css from "./Lab.module.css";
import { onPad, Pad } from "./Pad";
import { Print } from "./Print";
import {
  distinct,
  FINDABLE,
  finds,
  isJoined,
  isSameShape,
  mirrorAngles,
  turningOrder,
  useShapes,
} from "./shapes";
import * as gallery from "./shapes.module.css";
import { labWords } from "./words";

interface Drawing {
  cells: Cell[];
  onChange(cells: Cell[]): void;
}

function Sizes(props: { sizes: number[]; value: number; onChange(size: number): void }) {
  const options = props.sizes.map((size) => [size, String(size)] as const);
  return <Choice label={labWords().cells} options={options} {...props} />;
}

function Draw({ cells, onChange }: Drawing) {
  const t = labWords();
  const whole = cells.length > 0 && isJoined(cells);
  const ways = whole ? orientations(cells) : [];
  return (
    <div class={flow.columns}>
      <Pad cells={cells} onChange={onChange} />
      <section class={flow.card}>
        <div role="status">
          {whole ? (
            <ul class={css.facts}>
              <li>{t.size(cells.length)}</li>
              <li>{t.orientations(ways.length)}</li>
              <li>{t.mirrors(mirrorAngles(cells).length)}</li>
              <li>{t.turns(turningOrder(cells))}</li>
              <li>{pieceOf(cells) ? t.inSet : t.notInSet}</li>
            </ul>
          ) : (
            <p>{cells.length ? t.apart : t.drawHelp}</p>
          )}
        </div>
        <ul class={gallery.shapes}>
          {ways.map((way) => (
            <li key={String(way)}>
              <PiecePicture colour={3} form={way} />
            </li>
          ))}
        </ul>
        <Button onClick={() => onChange([])}>{t.clear}</Button>
      </section>
    </div>
  );
}

function Find({ cells, onChange }: Drawing) {
  const t = labWords();
  const [size, setSize] = useState(4);
  const [restarting, setRestarting] = useState(false);
  /** The number of the shape last added, and whether it had not been found before. */
  const [last, setLast] = useState<{ number: number; isNew: boolean }>();
  const [found, total] = [distinct(finds(size)), useShapes(size).length];
  const ready = cells.length === size && isJoined(cells);

  function add() {
    const known = found.findIndex((shape) => isSameShape(shape, cells));
    if (known < 0) changeProgress({ add: [shapeMark(cells)] });
    setLast({ number: known < 0 ? found.length + 1 : known + 1, isNew: known < 0 });
    onChange([]);
  }

  function said(): string {
    if (total && found.length === total) return t.allFound;
    if (last && !cells.length && found.length) return last.isNew ? t.isNew : t.repeat(last.number);
    return isJoined(cells) ? t.needs(size) : t.apart;
  }

  return (
    <div class={flow.columns}>
      <Pad cells={cells} onChange={onChange} />
      <section class={flow.card}>
        <div class={flow.row}>
          <p class={flow.grow} role="status">
            {said()}
          </p>
          <Button primary disabled={!ready} onClick={add}>
            {t.add}
          </Button>
        </div>
        <Sizes
          sizes={FINDABLE}
          value={size}
          onChange={(chosen) => {
            setSize(chosen);
            setLast(undefined);
          }}
        />
        <h2>{t.found(found.length, total)}</h2>
        <ol class={gallery.shapes}>
          {found.map((shape, index) => (
            <li key={String(shape)} class={index + 1 === last?.number ? gallery.lit : undefined}>
              <small>{index + 1}</small>
              <PiecePicture colour={4} form={shape} />
            </li>
          ))}
        </ol>
        <div class={buttons.actions}>
          <Button onClick={() => onChange([])}>{t.clear}</Button>
          <Button disabled={!found.length} onClick={() => setRestarting(true)}>
            {t.restart}
          </Button>
        </div>
      </section>
      {restarting && (
        <Confirm
          title={t.restart}
          action={t.restart}
          onConfirm={() => changeProgress({ remove: finds(size).map(shapeMark) })}
          onClose={() => setRestarting(false)}
        >
          {t.restartAsk}
        </Confirm>
      )}
    </div>
  );
}

function Browse({ onPick }: { onPick(shape: Cell[]): void }) {
  const t = labWords();
  const [size, setSize] = useState(5);
  const shapes = useShapes(size);
  return (
    <section class={flow.card}>
      <Sizes sizes={range(7).map((n) => n + 1)} value={size} onChange={setSize} />
      <p role="status">{shapes.length > 0 && t.shapes(shapes.length)}</p>
      <div class={gallery.shapes}>
        {shapes.map((shape, index) => (
          <button
            key={String(shape)}
            type="button"
            aria-label={t.shape(index + 1)}
            onClick={() => onPick(shape)}
          >
            <PiecePicture colour={size < 6 && pieceOf(shape) ? 1 : 6} form={shape} />
          </button>
        ))}
      </div>
    </section>
  );
}

export function Lab({ up, sheets, children }: OwnScreenProps) {
  const t = labWords();
  const [part, showPart] = useState(() => {
    const named = new URLSearchParams(current().search).get("part") ?? "";
    return Object.hasOwn(t.parts, named) ? named : "draw";
  });
  const [cells, onChange] = useState<Cell[]>([]);

  function setPart(chosen: string) {
    showPart(chosen);
    keepInAddress({ part: chosen });
  }

  function study(shape: Cell[]) {
    onChange(onPad(shape));
    setPart("draw");
  }

  return (
    <div class={classes(skin.theme, css.lab)}>
      <Page title={prismWords().lab.title} up={up}>
        <Choice
          unlabelled
          label={t.part}
          value={part}
          options={Object.entries(t.parts)}
          onChange={setPart}
        />
        {part === "draw" && <Draw {...{ cells, onChange }} />}
        {part === "find" && <Find {...{ cells, onChange }} />}
        {part === "browse" && <Browse onPick={study} />}
        {part === "facts" && <FactCards />}
        {part === "print" && <Print boards={sheets} />}
        {children}
      </Page>
    </div>
  );
}
