import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { type Cell, cellOf } from "../../board/cells";
import { HexBoard, hexBounds } from "../../board/hex/HexBoard";
import { type Box, FLAT, viewBox } from "../../board/layout";
import { outline } from "../../board/outline";
import { boardCells } from "../../board/prism/judge";
import { Star } from "../../board/prism/PrismBoard";
import { PIECES } from "../../board/prism/pieces";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";

/** A cell's side, such that the largest board fits across A4 and Letter. */
const PRISM_MM = 4.1;
const HEX_WIDTH_MM = 180;

function Figure({ box, mm, children }: { box: Box; mm: number; children: ComponentChildren }) {
  return (
    <svg viewBox={viewBox(box)} width={`${box.width * mm}mm`} aria-hidden="true">
      {children}
    </svg>
  );
}

function Cutout({ cells, children }: { cells: readonly Cell[]; children?: ComponentChildren }) {
  return (
    <Figure box={FLAT.box(cells, 1.2)} mm={PRISM_MM}>
      <path class="inner" d={cells.map((cell) => FLAT.hexagon(cell)).join("")} />
      <path class="outer" d={outline(FLAT, cells, 0)} />
      {children}
    </Figure>
  );
}

function PrismSheet({ players }: { players: number }) {
  const backend = useBackend();
  const board = useAnswer(() => backend.emptyBoard("prism", { players }), players);
  if (board?.game !== "prism") return null;
  return (
    <Cutout cells={boardCells(board.columns)}>
      {board.hands.map(({ colour, start }) => (
        <Star key={colour} colour={colour} at={cellOf(start)} />
      ))}
    </Cutout>
  );
}

export function Print() {
  const { lab: t, games } = words();
  const [sheet, setSheet] = useState("pieces");
  const [kind, number] = [sheet.split(" ")[0], Number(sheet.split(" ")[1])];
  const sheets: [string, string][] = [
    ["pieces", t.pieces],
    ["prism 4", t.boardFor("2, 4")],
    ["prism 3", t.boardFor("3")],
    ["prism 6", t.boardFor("5, 6")],
    ...[7, 9, 11].map((size): [string, string] => [
      `hex ${size}`,
      `${games.hex} ${size} × ${size}`,
    ]),
  ];
  return (
    <>
      <div class="row sheets">
        <Select label={t.sheet} value={sheet} options={sheets} onChange={setSheet} />
        <Button primary onClick={() => print()}>
          {t.parts.print}
        </Button>
      </div>
      <p class="aside">{t.sameScale}</p>
      <div class="paper">
        {kind === "pieces" && [...PIECES].map(([name, form]) => <Cutout key={name} cells={form} />)}
        {kind === "prism" && <PrismSheet players={number} />}
        {kind === "hex" && (
          <Figure box={hexBounds(number)} mm={HEX_WIDTH_MM / hexBounds(number).width}>
            <HexBoard stones={{ size: number, black: [], white: [] }} />
          </Figure>
        )}
      </div>
    </>
  );
}
