import { isLocalCode } from "../../backend";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import * as notices from "../../ui/notices.module.css";
import { useOwnEngines } from "../../ui/ownEngines";
import { Unasked } from "../../ui/taps";
import { type InRoom, send } from "../inRoom";
import { isStrong } from "../strongBots";

/** The seats of the strong bots that still play in a device's game, and how their engines stand. */
export function useOwnBots({ view }: InRoom) {
  const isOnDevice = isLocalCode(view.code);
  const engines = useOwnEngines(isOnDevice);
  const seats = view.seats.flatMap(({ level, resigned, finished }, index) =>
    isOnDevice && view.phase === "playing" && isStrong(level) && !resigned && !finished
      ? index + 1
      : [],
  );
  return { ...engines, seats };
}

/** Says why a device's strong bots cannot move, and offers their seats to Normal. */
export function WaitingBots(room: InRoom) {
  const t = words().offline.engines;
  const { seats, failure } = useOwnBots(room);
  if (!failure || !seats.length) return null;

  async function seatNormal() {
    for (const seat of seats)
      if (!(await send(room.connection, { type: "set_seat", seat, to: "bot:normal" }))) return;
  }

  return (
    <Unasked class={notices.notice}>
      <p>{t.botWaits[failure]}</p>
      <Button primary onClick={seatNormal}>
        {t.seatNormal}
      </Button>
    </Unasked>
  );
}
