import type { PrismView } from "../../backend/schema";
import { seatName } from "../../text/names";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import { useColourNames } from "../Hues";
import type { SeatDetailsProps, SeatNoteProps } from "../tableUi";
import * as css from "./Boxes.module.css";
import { PiecePicture, shownUnder } from "./GemBox";
import { anchorsOf } from "./Glowing";
import { PIECES, sizeOf } from "./pieces";
import { prismWords } from "./text";

/** Counts a seat's anchors, names them to a screen reader, and leads to its box. */
export function SeatNote({ view, board, seat, onDetails }: SeatNoteProps<PrismView>) {
  const t = prismWords();
  const cells = anchorsOf(board, seat).flatMap((one) => one.cells);
  return (
    <>
      <p class={flow.grow}>
        {t.glowing(seatName(view, seat), cells.length)}
        <span class={prose.spoken}> {cells.join(" ")}</span>
      </p>
      <Button onClick={onDetails}>{t.box}</Button>
    </>
  );
}

/** The pieces that these seats still hold. */
export function Boxes({ view, board, seats, onClose }: SeatDetailsProps<PrismView>) {
  const t = prismWords();
  const names = useColourNames(t.colours);
  const [only] = seats.length === 1 ? seats : [];
  return (
    <Dialog title={only ? t.boxOf(seatName(view, only)) : t.box} onClose={onClose}>
      {board.hands
        .filter(({ seat }) => seats.includes(seat))
        .map(({ colour, seat, pieces, cells_left }) => (
          <section key={colour}>
            <h3>
              <bdi>{seatName(view, seat)}</bdi>
              <span class={prose.spoken}> ({names[colour - 1]})</span> ·{" "}
              {t.cellsLeftLong(cells_left)}
            </h3>
            {!pieces.length && <p class={prose.aside}>{t.allPlaced}</p>}
            <ul class={css.held}>
              {shownUnder(0, pieces).map((piece) => (
                <li key={piece} aria-label={t.piece(piece, sizeOf(piece), true)}>
                  <PiecePicture colour={colour} form={PIECES.get(piece) ?? []} />
                </li>
              ))}
            </ul>
          </section>
        ))}
    </Dialog>
  );
}
