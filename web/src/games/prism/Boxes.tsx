import type { PrismView } from "../../backend/schema";
import { seatName } from "../../text/names";
import { Dialog } from "../../ui/Dialog";
import * as prose from "../../ui/prose.module.css";
import type { SeatDetailsProps } from "../game";
import * as css from "./Boxes.module.css";
import { PiecePicture, shownUnder } from "./GemBox";
import { PIECES, sizeOf } from "./pieces";
import { prismWords } from "./text";

/** The pieces that these seats still hold. */
export function Boxes({ view, board, seats, onClose }: SeatDetailsProps<PrismView>) {
  const t = prismWords();
  const [only] = seats.length === 1 ? seats : [];
  return (
    <Dialog title={only ? t.boxOf(seatName(view, only)) : t.box} onClose={onClose}>
      {board.hands
        .filter(({ seat }) => seats.includes(seat))
        .map(({ colour, seat, pieces, cells_left }) => (
          <section key={colour}>
            <h3>
              <bdi>{seatName(view, seat)}</bdi>
              <span class={prose.spoken}> ({t.colours[colour - 1]})</span> ·{" "}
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
