import { words } from "../../text";
import { Button } from "../../ui/Button";
import { Foot } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { type InRoom, send } from "../inRoom";
import { summaryOf } from "../setup/MoreOptions";
import { awaitedLine } from "./consent";

/** The lobby's foot: starting the game, agreeing to one on a clock, or waiting for it. */
export function Launch({ connection, view, game, onStart }: InRoom & { onStart(): unknown }) {
  const t = words();
  const { is_host, seats, clock } = view;
  const isAsked = !is_host && seats.some(({ mine, awaited }) => mine && awaited);
  const handicaps = seats.map(({ handicap }) => handicap);
  const awaited = awaitedLine(view);
  const canStart = is_host && !awaited;
  return (
    <Foot>
      {clock && <p class={prose.aside}>{summaryOf(game, view, handicaps)}</p>}
      {canStart && seats.some(({ kind }) => kind === "open") && (
        <small>{t.lobby.openBecomeBots}</small>
      )}
      {canStart ? (
        <Button key="start" primary onClick={onStart}>
          {t.setup.start}
        </Button>
      ) : isAsked ? (
        <Button key="agree" primary onClick={() => send(connection, { type: "ask_rematch" })}>
          {t.clocks.agree}
        </Button>
      ) : (
        <p role="status">{awaited || t.lobby.waiting}</p>
      )}
    </Foot>
  );
}
