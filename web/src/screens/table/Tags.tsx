import { useEffect, useState } from "preact/hooks";
import type { RoomView, SeatView } from "../../backend/schema";
import { useKeys } from "../../board/keys";
import { Tokens } from "../../board/Token";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Icon } from "../../ui/Icon";
import type { InRoom } from "../session";
import { Boxes } from "./Boxes";

const HURRY_SECONDS = 10;

export function coloursAt({ board }: Pick<RoomView, "board">, seat: number): number[] {
  const owners = board.game === "hex" ? board.owners : board.hands.map((hand) => hand.seat);
  return owners.flatMap((owner, index) => (owner === seat ? [index + 1] : []));
}

export function cellsLeft({ board }: Pick<RoomView, "board">, seat: number): number | null {
  if (board.game === "hex") return null;
  return board.hands.reduce((sum, hand) => sum + (hand.seat === seat ? hand.cells_left : 0), 0);
}

function Clock({ connection, view }: InRoom) {
  const [, tick] = useState(0);
  const passed = view.paused ? 0 : (performance.now() - connection.receivedAt) / 1000;
  const left = Math.max(0, (view.seconds_left ?? 0) - passed);
  useEffect(() => {
    const timer = setTimeout(() => tick((count) => count + 1), (left % 1) * 1000 + 15);
    if (view.paused || !left) clearTimeout(timer);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(left);
  return (
    <span
      class={seconds <= HURRY_SECONDS ? "clock hurry" : "clock"}
      role="timer"
      aria-label={words().table.secondsLeft(seconds)}
    >
      {seconds}
    </span>
  );
}

function condition(view: RoomView, seat: SeatView): string {
  const { table, lobby } = words();
  if (seat.resigned) return table.resigned;
  if (seat.finished && view.phase === "playing") return table.finished;
  return seat.stand_in ? table.standIn : seat.away ? lobby.away : "";
}

/** The name tags above the board. In Prism Hex each opens that person's gem box. */
export function Tags({ connection, view }: InRoom) {
  const t = words();
  const { board, seats } = view;
  const [opened, setOpened] = useState<number[] | null>(null);
  useKeys({ KeyB: () => setOpened(seats.map((_, index) => index + 1)) });

  function tag(seat: SeatView, index: number) {
    const number = index + 1;
    const [colours, left] = [coloursAt(view, number), cellsLeft(view, number)];
    const moving = view.turn === number;
    const shown = moving && board.colour ? board.colour : (colours[0] ?? 1);
    const state = condition(view, seat);
    const name = seatName(view, number);
    const isNumbered = seats.length === 4 && name === t.names.player(seat.number);
    const timed = moving && view.seconds_left !== null;
    const crowded = state || (timed && seats.length === 4);
    const detail =
      left === null ? t.hex.goals[shown - 1] : crowded ? left : t.prism.cellsLeft(left);
    const props = {
      class: `tag colour-${shown}${state ? " resting" : ""}${seat.mine && view.online ? " mine" : ""}`,
      "aria-current": moving,
      children: (
        <>
          <Tokens game={view.game} colours={colours} />
          <bdi>
            {view.online && seat.hints > 0 && (
              <span class="hinted" role="img" aria-label={t.hint.count(seat.hints)}>
                <Icon name="hint" />
                {seat.hints}
              </span>
            )}
            {isNumbered ? (
              <>
                <span class="long">{name}</span>
                <span class="short">{t.names.playerShort(seat.number)}</span>
              </>
            ) : (
              name
            )}
          </bdi>
          <small>
            {state && left === null ? state : [state, detail].filter(String).join(" · ")}
          </small>
          {timed && <Clock connection={connection} view={view} />}
        </>
      ),
    };
    if (board.game === "hex") return <div key={number} {...props} />;
    return <button key={number} type="button" onClick={() => setOpened([number])} {...props} />;
  }

  return (
    <div class="tags" data-seats={seats.length}>
      <div>{seats.map(tag)}</div>
      {opened && board.game === "prism" && (
        <Boxes view={view} board={board} seats={opened} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}
