import type { ComponentChildren } from "preact";
import type { Drawing, LinkMark } from "../../../backend/schema";
import { POINTY, viewBox } from "../../../board/layout";
import { LayoutContext } from "../../../board/layoutContext";
import { Outlined } from "../../../board/Marks";
import { Coming, Dead, Link, Mustplay } from "./Proofs";
import * as css from "./Proofs.module.css";
import { coachWords } from "./words";

/** Each sample is drawn on the cell b2. */
const BOX = viewBox(POINTY.box([[1, 1]], 1.15));
const ACROSS = [0, 2].map((q) => [q, 1]);

function Entry({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <li>
      <svg viewBox={BOX} aria-hidden="true">
        {children}
      </svg>
      {text}
    </li>
  );
}

/** A key to just the marks that a drawing holds. */
export function Legend({ drawing, isMistake }: { drawing: Drawing; isMistake?: boolean }) {
  const t = coachWords().key;
  const { links = [], mustplay = [], dead = [], sequel = [] } = drawing;
  const samples = new Map(links.map((link) => [link.state ?? "safe", link]));
  const sample = (link: LinkMark) => ({ ...link, line: ACROSS, cells: ["b2"] });
  const [first, second] = sequel;
  if (!(isMistake || samples.size || mustplay.length || dead.length || first)) return null;
  return (
    <LayoutContext.Provider value={POINTY}>
      <ul class={css.legend}>
        {isMistake && (
          <>
            <Entry text={t.played}>
              <Outlined move="b2" kind="wrong" />
            </Entry>
            <Entry text={t.better}>
              <Outlined move="b2" kind="right" />
            </Entry>
          </>
        )}
        {first && (
          <Entry text={second ? t.sequel : t.reply}>
            <Coming stone={{ ...first, cell: "b2" }} number={second && 1} />
          </Entry>
        )}
        {[...samples].map(([state, link]) => (
          <Entry key={state} text={t[state]}>
            <Link link={sample(link)} isBare={mustplay.length > 0} />
          </Entry>
        ))}
        {/* At a mistake, a lone cell lies under the better move. */}
        {mustplay.length > Number(Boolean(isMistake)) && (
          <Entry text={t.mustplay}>
            <Mustplay cells={["b2"]} />
          </Entry>
        )}
        {dead.length > 0 && (
          <Entry text={t.dead}>
            <Dead at={[1, 1]} />
          </Entry>
        )}
      </ul>
    </LayoutContext.Provider>
  );
}
