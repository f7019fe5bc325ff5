import type { ComponentChildren } from "preact";
import { FLAT } from "../../../board/layout";
import { outline } from "../../../board/outline";
import { Picture } from "../../../board/Picture";
import { classes } from "../../../classes";
import * as flow from "../../../ui/flow.module.css";
import { PiecePicture } from "../GemBox";
import { boardCells } from "../judge";
import { prismBounds } from "../PrismBoard";
import * as sockets from "../PrismBoard.module.css";
import { PIECES, pieceOf } from "../pieces";
import { BridgePicture } from "./BridgePicture";
import * as css from "./FactCards.module.css";
import { BRIDGE, type Facts, GAP_CELLS, PIECE_CELLS, SET_CELLS, useFacts } from "./facts";
import * as gallery from "./shapes.module.css";
import { labWords } from "./words";

function Fact(props: { text: [title: string, body: string]; children: ComponentChildren }) {
  return (
    <section class={flow.card}>
      <h2>{props.text[0]}</h2>
      <p>{props.text[1]}</p>
      {props.children}
    </section>
  );
}

function Bar({ part, lit }: { part: number; lit?: boolean }) {
  return <span class={classes(css.measure, lit && css.lit)} style={{ width: `${100 * part}%` }} />;
}

/** Each board with as many cells filled, column by column, as all the pieces could cover. */
function Fullness({ tables }: Facts) {
  const t = labWords().facts;
  return (
    <Fact text={t.boards(PIECES.size, SET_CELLS)}>
      <ul class={css.boards}>
        {tables.map(({ people, board, cells, pieces, percent }) => {
          const all = boardCells(board.columns);
          const filled = all.slice(0, pieces).map((cell) => FLAT.hexagon(cell, 0.85));
          return (
            <li key={people}>
              <Picture box={prismBounds(board)}>
                <path class={sockets.tray} d={outline(FLAT, all, -0.3)} />
                <path class={css.filled} d={filled.join("")} />
              </Picture>
              <strong>{t.people(people)}</strong>
              <small>{t.full(pieces, cells, percent)}</small>
            </li>
          );
        })}
      </ul>
    </Fact>
  );
}

function Tightness({ tables, tightest }: Facts) {
  const t = labWords().facts;
  const most = Math.max(...tables.map(({ each }) => +each));
  const { cells = 0, pieces = 0 } = tables.find(({ people }) => people === tightest) ?? {};
  return (
    <Fact text={t.tightest(tightest, cells - pieces)}>
      <ul class={css.measures}>
        {tables.map(({ people, cells, each }) => (
          <li key={people}>
            {t.share(people, cells, each)}
            <Bar part={+each / most} lit={people === tightest} />
          </li>
        ))}
      </ul>
    </Fact>
  );
}

function Shapes({ shapes }: Facts) {
  const t = labWords().facts;
  const all = shapes.flat();
  return (
    <Fact text={t.shapes(all.length, PIECE_CELLS, all.filter((one) => pieceOf(one)).length)}>
      {shapes.map((alike, index) => (
        <div key={index}>
          <h3>{t.ours(index + 1, alike.filter((one) => pieceOf(one)).length, alike.length)}</h3>
          <div class={classes(gallery.shapes, gallery.small)}>
            {alike.map((shape) => (
              <span key={String(shape)} class={pieceOf(shape) ? gallery.ours : gallery.unused}>
                <PiecePicture colour={pieceOf(shape) ? 1 : 6} form={shape} />
              </span>
            ))}
          </div>
        </div>
      ))}
    </Fact>
  );
}

function Gaps({ fitted, gaps }: Facts) {
  const t = labWords().facts;
  const most = Math.max(...fitted.map(({ mean }) => mean));
  return (
    <Fact text={t.gaps(PIECE_CELLS, gaps.length, GAP_CELLS)}>
      <ul class={css.measures}>
        {fitted.map(({ ways, mean, shapes }) => (
          <li key={ways}>
            {t.fits(ways, mean)}
            <Bar part={mean / most} lit={mean === most} />
            <div class={classes(gallery.shapes, gallery.small)}>
              {shapes.map((shape) => (
                <span key={String(shape)}>
                  <PiecePicture colour={4} form={shape} />
                </span>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Fact>
  );
}

export function FactCards() {
  const facts = useFacts();
  if (!facts) return null;
  return (
    <div class={flow.columns}>
      <Fullness {...facts} />
      <Tightness {...facts} />
      <Fact text={labWords().facts.bridge(BRIDGE.radii, BRIDGE.neighbourRadii)}>
        <div class={css.bridge}>
          <BridgePicture isMeasured />
        </div>
      </Fact>
      <Shapes {...facts} />
      <Gaps {...facts} />
    </div>
  );
}
