import type { Goal, PrismView } from "../../../backend/schema";
import { minBy } from "../../../lists";
import * as prose from "../../../ui/prose.module.css";
import { Tokens } from "../../Tokens";
import { PiecePicture, shownUnder } from "../GemBox";
import { Token } from "../pictures";
import { PIECES, sizeOf } from "../pieces";
import { prismWords } from "../text";
import * as css from "./Standing.module.css";

/** The cells left that a puzzle turns on, and the pieces that the rival could still play. */
export function Standing({
  board: { hands },
  goal,
  isOver,
}: {
  board: PrismView;
  goal: Goal;
  isOver: boolean;
}) {
  const t = prismWords();
  const [mine, rival] = [hands[goal.colour - 1], hands[(goal.rival ?? 0) - 1]];
  const own = (seat: number) => hands.filter((hand) => hand.seat === seat);
  const left = (seat: number) => own(seat).reduce((sum, hand) => sum + hand.cells_left, 0);
  const others = hands.filter((hand) => hand.seat !== mine?.seat && hand.seat !== rival?.seat);
  // Once the gem box has gone, a puzzle about my own pieces shows those.
  const holder = isOver && ["fit_all", "squeeze"].includes(goal.theme) ? goal.colour : goal.rival;
  const isRace = goal.theme === "win";
  const leader = isRace ? minBy(others, ({ seat }) => left(seat)) : undefined;
  const shown = [goal.theme !== "shut_out" && mine, leader, rival].flatMap((hand) => hand || []);
  return (
    <ul class={css.standing} data-standing>
      {shown.map(({ colour, seat, cells_left, pieces }) => (
        <li key={colour}>
          <Tokens
            game={{ Token }}
            colours={isRace ? own(seat).map((one) => one.colour) : [colour]}
          />
          <span class={prose.spoken}>{t.colours[colour - 1]}: </span>
          {t.puzzles.left(isRace ? left(seat) : cells_left)}
          {colour === holder &&
            shownUnder(0, pieces).map((piece) => (
              <span
                key={piece}
                class={css.inHand}
                role="img"
                aria-label={t.piece(piece, sizeOf(piece), true)}
              >
                <PiecePicture colour={colour} form={PIECES.get(piece) ?? []} />
              </span>
            ))}
        </li>
      ))}
    </ul>
  );
}
