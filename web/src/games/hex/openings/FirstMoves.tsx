import { useState } from "preact/hooks";
import { useBackend } from "../../../backend";
import { cellOf } from "../../../board/cells";
import { coordinates, POINTY } from "../../../board/layout";
import { LayoutContext, useLayout } from "../../../board/layoutContext";
import { Picture } from "../../../board/Picture";
import { classes } from "../../../classes";
import { current, keepInAddress } from "../../../router";
import { words } from "../../../text";
import { useAnswer } from "../../../ui/answer";
import { SelectField } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import { Page } from "../../../ui/Page";
import * as prose from "../../../ui/prose.module.css";
import { Grid, hexBounds } from "../Grid";
import { useLook } from "../look";
import { SIZES, SWAP_FROM } from "../setup";
import { hexWords } from "../text";
import * as css from "./FirstMoves.module.css";
import { openingWords } from "./words";

const KINDS = ["strong", "even", "weak"] as const;
type Kind = (typeof KINDS)[number];

const SIGNS = {
  strong: "M0-.36 .36 .26H-.36Z",
  even: "M-.36-.19H.36M-.36 .19H.36",
  weak: "M-.18-.18 .18 .18M.18-.18-.18 .18",
};
const TINTS = { strong: css.strong, even: css.even, weak: css.weak };

function Signs({ kind, cells }: { kind: Kind; cells: string[] }) {
  const layout = useLayout();
  return (
    <g class={TINTS[kind]} data-kind={kind}>
      <path class={css.tint} d={cells.map((name) => layout.hexagon(cellOf(name), 0.94)).join("")} />
      {cells.map((name) => (
        <path
          key={name}
          class={css.sign}
          d={SIGNS[kind]}
          transform={`translate(${coordinates(layout.centre(cellOf(name)))})`}
        />
      ))}
    </g>
  );
}

function sizeInAddress(): number {
  const asked = Number(new URLSearchParams(current().search).get("size"));
  return SIZES.some(([size]) => size === asked) ? asked : SWAP_FROM;
}

/** How each first stone stands under the swap rule, on a board of any size. */
export function FirstMoves() {
  const [t, own] = [openingWords(), hexWords()];
  const backend = useBackend();
  const [size, setSize] = useState(sizeInAddress);
  const map = useAnswer(() => backend.call("first_moves", { size }), size);
  const { layout } = useLook({ size }, "table");

  function resize(wanted: number) {
    setSize(wanted);
    keepInAddress({ size: String(wanted) });
  }

  return (
    <Page title={own.learn.firstMoves} up={["/learn/hex", words().learn.title]}>
      <div class={css.screen}>
        <section class={flow.card}>
          <SelectField label={own.setup.size} value={size} options={SIZES} onChange={resize} />
          <p>{map?.basis === "proved" ? t.useProved : t.use}</p>
          <LayoutContext.Provider value={POINTY}>
            <ul class={css.legend}>
              {KINDS.filter((kind) => map?.[kind].length !== 0).map((kind) => (
                <li key={kind}>
                  <Picture box={POINTY.box([[0, 0]], 1)}>
                    <Signs kind={kind} cells={["a1"]} />
                  </Picture>
                  {t.kinds[kind]}
                  <span class={prose.spoken}>{`: ${map?.[kind].join(", ") ?? ""}`}</span>
                </li>
              ))}
            </ul>
          </LayoutContext.Provider>
          <p class={classes(prose.aside, css.basis)} role="status">
            {map && t.bases[map.basis]}
          </p>
        </section>
        <div class={css.map}>
          <Picture box={hexBounds(size, layout)}>
            <LayoutContext.Provider value={layout}>
              <Grid size={size} labelled />
              {map && KINDS.map((kind) => <Signs key={kind} kind={kind} cells={map[kind]} />)}
            </LayoutContext.Provider>
          </Picture>
        </div>
      </div>
    </Page>
  );
}
