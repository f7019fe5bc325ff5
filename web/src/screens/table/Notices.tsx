import { useEffect, useState } from "preact/hooks";
import { type Feed, isLocalCode, useBackend } from "../../backend";
import * as frame from "../../board/frame.module.css";
import { classes } from "../../classes";
import { explain, words } from "../../text";
import { usePolled } from "../../ui/answer";
import { Button, IconButton } from "../../ui/Button";
import * as notices from "../../ui/notices.module.css";
import * as prose from "../../ui/prose.module.css";
import { Unasked } from "../../ui/taps";
import { type InRoom, send } from "../inRoom";
import { isStrong } from "../strongBots";
import { kindOf } from "../time/kinds";
import { useCanCarryOn } from "./CarryOn";
import * as css from "./Notices.module.css";
import { noticeOf } from "./proposals";
import { Requests } from "./Requests";
import { WaitingBots } from "./WaitingBots";

const PREPARING_POLL_MS = 3000;

/** Says why the connection is down. It fades in late, so that a quick reconnection goes unseen. */
export function Trouble({ connection }: { connection: Feed<unknown> }) {
  const code = connection.trouble.value;
  if (!code) return null;
  return (
    <p class={classes(notices.notice, notices.trouble, prose.late)} role="status">
      {code === "offline" ? words().table.reconnecting : explain(code)}
    </p>
  );
}

/** A notice that can be closed, to give its room back to the board. */
function Closable({ text }: { text: string }) {
  const [closed, setClosed] = useState(false);
  if (closed || !text) return null;
  return (
    <Unasked class={notices.notice}>
      <p>{text}</p>
      <IconButton icon="close" label={words().common.dismiss} onClick={() => setClosed(true)} />
    </Unasked>
  );
}

/** Why a normal bot stands in, if this game has a strong bot or a hint. */
function useWeakerBots({ view, game }: InRoom): "preparing" | "noStrongBots" | undefined {
  const backend = useBackend();
  const [ready, setReady] = useState(false);
  const isWanted = view.hinted || view.seats.some(({ level, name }) => isStrong(level) && !name);
  const matters = view.phase === "playing" && isWanted && !isLocalCode(view.code);
  const everyMs = matters && !ready ? PREPARING_POLL_MS : null;
  const { answer } = usePolled(async () => backend.engine?.bots(), everyMs);
  const preparing = answer?.preparing.includes(game.name);
  useEffect(() => setReady(preparing === false), [preparing]);
  if (!matters || !answer) return undefined;
  if (!answer.strong_bots) return "noStrongBots";
  return preparing ? "preparing" : undefined;
}

/** Covers the board during a pause, or says that the connection is down. */
export function Curtain(room: InRoom) {
  const { connection, view } = room;
  const t = words().table;
  const canCarryOn = useCanCarryOn(room);
  return (
    <>
      {view.paused && (
        <div class={css.curtain} data-curtain>
          <h2>{t.paused}</h2>
          {view.group?.held && <p>{words().groups.pausedByOrganiser}</p>}
          {view.clock && view.online && !view.group && <p>{kindOf(view).resumeHelp?.()}</p>}
          {view.can_pause && !view.group?.held && (
            <Button primary onClick={() => send(connection, { type: "resume" })}>
              {t.resume}
            </Button>
          )}
        </div>
      )}
      <div class={frame.notices} aria-live="polite">
        {!canCarryOn && <Trouble connection={connection} />}
      </div>
    </>
  );
}

/** The requests and notices beside the controls. */
export function Asks(room: InRoom) {
  const { connection, view } = room;
  const t = words().table;
  const weakerBots = useWeakerBots(room);
  const canCarryOn = useCanCarryOn(room);
  return (
    <div class={css.asks} data-asks aria-live="polite">
      {view.last_round && view.phase === "playing" && <p class={css.lastRound}>{t.lastRound}</p>}
      {!canCarryOn && <Requests {...room} />}
      {view.notice && <Closable key={view.notice.kind} text={noticeOf(view)} />}
      {view.seats.map(
        ({ name, stand_in, level }, index) =>
          stand_in === "failed" &&
          level && <Closable key={index} text={t.engineFailed(name, words().levels[level])} />,
      )}
      <WaitingBots {...room} />
      {weakerBots && <Closable text={t[weakerBots]} />}
      {view.seats.some(({ mine, stand_in }) => mine && stand_in === "idle") && (
        <Unasked class={notices.notice}>
          <p>{t.idle}</p>
          <Button primary onClick={() => send(connection, { type: "back" })}>
            {t.back}
          </Button>
        </Unasked>
      )}
    </div>
  );
}
