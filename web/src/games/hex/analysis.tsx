import type { HexView } from "../../backend/schema";
import { Button } from "../../ui/Button";
import type { AnalysisUi } from "../game";
import { percent, SWAP, shortName } from "./moves";
import { hexWords } from "./text";

export const ownerOf = ({ black, white }: HexView, cell: string) =>
  [black, white].findIndex((cells) => cells.includes(cell)) + 1;

/** A candidate's value is its mover's chance of winning. */
export const analysis: AnalysisUi<HexView> = {
  hasCell: ({ size }, cell) => cell.every((line) => line >= 0 && line < size),
  describeCell: (board, cell) =>
    hexWords().holds(cell, hexWords().colours[ownerOf(board, cell) - 1]),
  moveAt: (board, cell) => (board.colour === null || ownerOf(board, cell) ? undefined : cell),
  positionOf: ({ black, white, colour }) => ({ setup: { 1: black, 2: white }, first: colour ?? 1 }),
  nameOf: shortName,
  candidateName: shortName,
  worth({ value, proved }) {
    const t = hexWords().review;
    if (value === null) return "";
    return proved ? (value ? t.wins : t.loses) : `${percent(value)}%`;
  },
  caption: ({ value }) => (value === null ? "" : `${percent(value)}`),
  Actions: ({ board, onMove }) =>
    board.can_swap && <Button onClick={() => onMove(SWAP)}>{hexWords().swap}</Button>,
};
