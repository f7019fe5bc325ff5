import type { ComponentChildren } from "preact";
import { useBackend } from "../../backend";
import { type Cell, cellOf } from "../../board/cells";
import { FLAT } from "../../board/layout";
import { outline } from "../../board/outline";
import { Figure } from "../../board/Picture";
import { useAnswer } from "../../ui/answer";
import type { Sheet } from "../game";
import { boardCells } from "./judge";
import { Star } from "./PrismBoard";
import { PIECES } from "./pieces";
import { prismWords } from "./text";

/** A cell's side, such that the largest board fits across A4 and Letter. */
const SIDE_MM = 4.1;

function Cutout({ cells, children }: { cells: readonly Cell[]; children?: ComponentChildren }) {
  return (
    <Figure box={FLAT.box(cells, 1.2)} mm={SIDE_MM}>
      <path class="inner" d={cells.map((cell) => FLAT.hexagon(cell)).join("")} />
      <path class="outer" d={outline(FLAT, cells, 0)} />
      {children}
    </Figure>
  );
}

function EmptyBoard({ players }: { players: number }) {
  const backend = useBackend();
  const board = useAnswer(
    () => backend.position({ game: "prism", options: { players }, moves: [] }),
    players,
  );
  if (board?.game !== "prism") return null;
  return (
    <Cutout cells={boardCells(board.columns)}>
      {board.hands.map(({ colour, start }) => (
        <Star key={colour} colour={colour} at={cellOf(start)} />
      ))}
    </Cutout>
  );
}

export function sheets(): Sheet[] {
  const t = prismWords().lab;
  const board = (players: number, people: string) => ({
    id: `prism ${players}`,
    label: t.boardFor(people),
    drawing: <EmptyBoard players={players} />,
  });
  const pieces = (
    <>
      {[...PIECES].map(([name, form]) => (
        <Cutout key={name} cells={form} />
      ))}
    </>
  );
  return [
    { id: "pieces", label: t.pieces, drawing: pieces },
    board(4, "2, 4"),
    board(3, "3"),
    board(6, "5, 6"),
  ];
}
