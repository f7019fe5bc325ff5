import type { RoomConnection } from "../../backend";
import { explain, words } from "../../text";
import { seatName } from "../../text/names";
import { Button } from "../../ui/Button";
import { type InRoom, send } from "../inRoom";

/** Says why the connection is down. It fades in late, so that a quick reconnection goes unseen. */
export function Trouble({ connection }: { connection: RoomConnection }) {
  const code = connection.trouble.value;
  if (!code) return null;
  return (
    <p class="notice trouble late" role="status">
      {code === "offline" ? words().table.reconnecting : explain(code)}
    </p>
  );
}

export function Notices({ connection, view }: InRoom) {
  const t = words().table;
  const asked = view.undo_request;
  const answer = (agree: boolean) => () => send(connection, { type: "answer_undo", agree });
  return (
    <>
      {view.paused && (
        <div class="curtain">
          <h2>{t.paused}</h2>
          {view.is_host && (
            <Button primary onClick={() => send(connection, { type: "resume" })}>
              {t.resume}
            </Button>
          )}
        </div>
      )}
      <div class="notices" aria-live="polite">
        <Trouble connection={connection} />
        {asked?.awaits_me && (
          <div class="notice">
            <p>{t.undoAsked(seatName(view, asked.seat))}</p>
            <Button onClick={answer(false)}>{t.decline}</Button>
            <Button primary onClick={answer(true)}>
              {t.agree}
            </Button>
          </div>
        )}
        {asked && !asked.awaits_me && (
          <div class="notice">
            <p>{t.undoWaiting}</p>
            {asked.mine && <Button onClick={answer(false)}>{words().common.cancel}</Button>}
          </div>
        )}
        {view.seats.some(({ mine, stand_in }) => mine && stand_in === "idle") && (
          <div class="notice">
            <p>{t.idle}</p>
            <Button primary onClick={() => send(connection, { type: "back" })}>
              {t.back}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
