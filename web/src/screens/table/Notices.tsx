import { useEffect, useState } from "preact/hooks";
import { type RoomConnection, useBackend } from "../../backend";
import { explain, words } from "../../text";
import { usePolled } from "../../ui/answer";
import { Button, IconButton } from "../../ui/Button";
import { Unasked } from "../../ui/taps";
import { type InRoom, send } from "../inRoom";
import { noticeOf } from "./commentary";
import { Requests } from "./Requests";

const PREPARING_POLL_MS = 3000;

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

/** It lies on the board, so it can be put away. */
function Closable({ text }: { text: string }) {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <Unasked class="notice">
      <p>{text}</p>
      <IconButton icon="close" label={words().common.dismiss} onClick={() => setClosed(true)} />
    </Unasked>
  );
}

/** Whether a strong bot or a hint is wanted here while weaker ones have to do. */
function useIsPreparing({ view, game }: InRoom): boolean {
  const backend = useBackend();
  const [ready, setReady] = useState(false);
  const isStrong = view.seats.some(({ level }) => level === "hard" || level === "master");
  const matters = view.phase === "playing" && (isStrong || view.hinted) && !ready;
  const { answer } = usePolled(() => backend.botsPreparing(), matters ? PREPARING_POLL_MS : null);
  const preparing = answer?.includes(game.name);
  useEffect(() => setReady(preparing === false), [preparing]);
  return matters && preparing === true;
}

export function Notices(room: InRoom) {
  const { connection, view } = room;
  const t = words().table;
  const isPreparing = useIsPreparing(room);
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
        <Requests {...room} />
        {view.notice && <Closable key={view.notice.kind} text={noticeOf(view)} />}
        {isPreparing && <Closable text={t.preparing} />}
        {view.seats.some(({ mine, stand_in }) => mine && stand_in === "idle") && (
          <Unasked class="notice">
            <p>{t.idle}</p>
            <Button primary onClick={() => send(connection, { type: "back" })}>
              {t.back}
            </Button>
          </Unasked>
        )}
      </div>
    </>
  );
}
