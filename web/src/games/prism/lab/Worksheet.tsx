import type { ComponentChildren } from "preact";
import type { Cell } from "../../../board/cells";
import { FLAT } from "../../../board/layout";
import { classes } from "../../../classes";
import { minBy, range } from "../../../lists";
import * as flow from "../../../ui/flow.module.css";
import { orientations, PIECES } from "../pieces";
import { BridgePicture } from "./BridgePicture";
import { BRIDGE, type Facts, fitIn, SET_CELLS, useFacts } from "./facts";
import { Leaf, Shape } from "./paper";
import * as paper from "./paper.module.css";
import { distinct, FINDABLE, finds } from "./shapes";
import * as css from "./Worksheet.module.css";
import { labWords } from "./words";

const MM = 2.6;
const TO_DRAW = 4;
const formsOf = (...names: string[]) => names.map((name) => PIECES.get(name) ?? []);
const TO_TURN = formsOf("triangle", "bar4", "arch", "step");
const TO_FIT = formsOf("bar5", "vee", "branch", "snake");
const GRID = range(35).flatMap((q) => range(7).map((r): Cell => [q, r - Math.floor(q / 2)]));

function Labelled({ label, children }: { label: ComponentChildren; children: ComponentChildren }) {
  return (
    <figure>
      {children}
      <figcaption>{label}</figcaption>
    </figure>
  );
}

function Shaded({ cells }: { cells: readonly Cell[] }) {
  return <path class={css.shaded} d={cells.map((cell) => FLAT.hexagon(cell)).join("")} />;
}

/** The questions, which with `isKey` have their answers filled in. */
function Questions({ facts, isKey }: { facts: Facts; isKey: boolean }) {
  const t = labWords().worksheet;
  const { tables, tightest, shapes, gaps } = facts;
  const blank = (answer: string | number) => <b class={css.blank}>{isKey && answer}</b>;
  const [drawn = [], ways] = [shapes[TO_DRAW - 1], TO_FIT.map(orientations)];
  const fitsIn = (cells: Cell[]) => ways.map((own) => fitIn(cells, own));
  // The question is fairest if half of the pieces fit.
  const gap = minBy(gaps, (one) => Math.abs(2 * fitsIn(one).filter(Boolean).length - ways.length));
  return (
    <ol class={paper.questions}>
      <li>
        <p>
          {t.draw(TO_DRAW)} {blank(drawn.length)}
        </p>
        <div class={css.figures}>
          {(isKey ? drawn : [GRID]).map((cells) => (
            <Shape key={String(cells)} cells={cells} mm={3.2} />
          ))}
        </div>
      </li>
      <li>
        <p>{t.turn}</p>
        <div class={css.figures}>
          {TO_TURN.map((form) => (
            <Labelled key={String(form)} label={blank(orientations(form).length)}>
              <Shape cells={form} mm={MM} />
            </Labelled>
          ))}
        </div>
      </li>
      <li>
        <p>{t.gap}</p>
        <div class={css.figures}>
          {gap && <Shape cells={gap} mm={MM} />}
          {TO_FIT.map((form, index) => {
            const fit = gap && fitsIn(gap)[index];
            return (
              <Labelled key={String(form)} label={blank(fit ? t.yes : t.no)}>
                <Shape cells={isKey && fit ? gap : form} mm={MM}>
                  <Shaded cells={(isKey && fit) || form} />
                </Shape>
              </Labelled>
            );
          })}
        </div>
      </li>
      <li>
        <p>
          {t.table(SET_CELLS)} {blank(tightest)}
        </p>
        <table class={css.table}>
          <tbody>
            {(["people", "cells", "pieces", "percent", "each"] as const).map((row, index) => (
              <tr key={row}>
                <th scope="row">{t.rows[row]}</th>
                {tables.map((table) => (
                  <td key={table.people}>
                    {index < 2 ? table[row] : isKey && <b>{table[row]}</b>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </li>
      <li>
        <div class={classes(flow.row, css.beside)}>
          <p class={flow.grow}>
            {t.bridge} {blank(BRIDGE.radii)}
          </p>
          <div class={css.bridge}>
            <BridgePicture isMeasured={isKey} />
          </div>
        </div>
      </li>
    </ol>
  );
}

export function Worksheet() {
  const [t, facts] = [labWords().worksheet, useFacts()];
  if (!facts) return null;
  return (
    <>
      <Leaf title={t.title}>
        <p>
          {t.name} <b class={classes(css.blank, css.wide)} />
        </p>
        <Questions facts={facts} isKey={false} />
      </Leaf>
      <Leaf title={t.key}>
        <Questions facts={facts} isKey />
      </Leaf>
    </>
  );
}

export function MyShapes() {
  const [t, facts] = [labWords(), useFacts()];
  if (!facts) return null;
  return (
    <Leaf title={t.myShapes}>
      {FINDABLE.map((size) => {
        const found = distinct(finds(size));
        return (
          <div key={size}>
            <h3>{`${t.size(size)}: ${t.found(found.length, facts.shapes[size - 1]?.length ?? 0)}`}</h3>
            <div class={css.figures}>
              {found.map((cells) => (
                <Labelled key={String(cells)} label={t.orientations(orientations(cells).length)}>
                  <Shape {...{ cells }} mm={3}>
                    <Shaded cells={cells} />
                  </Shape>
                </Labelled>
              ))}
            </div>
          </div>
        );
      })}
    </Leaf>
  );
}
