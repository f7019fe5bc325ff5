import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { NeedsServer } from "../../ui/NeedsServer";
import { Foot } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { attempt } from "../../ui/toast";
import { type InRoom, send } from "../inRoom";
import { openRoom } from "../openRoom";
import { summaryOf } from "../setup/MoreOptions";
import { forFriends } from "../setup/plan";
import { kindOf, type Time, timeSummary } from "../time/kinds";
import { awaitedLine } from "./consent";
import { headcountOf } from "./seating";

/** The lobby's foot: starting the game, agreeing to one on a clock, or waiting for it. */
export function Launch({ connection, view, game, onStart }: InRoom & { onStart(): unknown }) {
  const t = words();
  const { is_host, seats, clock } = view;
  const isAsked = !is_host && seats.some(({ mine, awaited }) => mine && awaited);
  const handicaps = seats.map(({ handicap }) => handicap);
  const againstBots = headcountOf(view).people < 2;
  const terms = [timeSummary(view), ...summaryOf(game, view, handicaps, againstBots)];
  const awaited = awaitedLine(view);
  const canStart = is_host && !awaited;
  const hasOpenSeat = view.online && seats.some(({ kind }) => kind === "open");
  // A friend who plays over days may take hours to come, and would find a bot in their seat.
  const isEarly = hasOpenSeat && kindOf(view).isCorrespondence;
  const [asks, setAsks] = useState(false);
  return (
    <Foot>
      {(clock || (view.stake !== "none" && !againstBots)) && (
        <p class={prose.aside}>{terms.join(" · ")}</p>
      )}
      {canStart && hasOpenSeat && <small>{t.lobby.openBecomeBots}</small>}
      {canStart ? (
        <Button key="start" primary={!isEarly} onClick={isEarly ? () => setAsks(true) : onStart}>
          {isEarly ? t.lobby.startWithBots : t.setup.start}
        </Button>
      ) : isAsked ? (
        <Button key="agree" primary onClick={() => send(connection, { type: "ask_rematch" })}>
          {t.clocks.agree}
        </Button>
      ) : (
        <p role="status">{awaited || t.lobby.waiting}</p>
      )}
      {asks && isEarly && (
        <Confirm
          title={t.lobby.startWithBots}
          action={t.setup.start}
          onConfirm={onStart}
          onClose={() => setAsks(false)}
        >
          {t.lobby.startWithBotsAsk}
        </Confirm>
      )}
    </Foot>
  );
}

/** Replaces `Launch` when a one-screen room chooses a `time` that needs separate devices. */
export function LaunchOnline({ view, game, time }: InRoom & { time: Time }) {
  const backend = useBackend();
  const { options, stake, shuffle, seats } = view;
  const room = { game: game.name, options, stake, shuffle, ...time, ...forFriends(seats) };
  return (
    <Foot>
      <NeedsServer to="friends">
        <Button primary onClick={() => attempt(openRoom(backend, room))}>
          {words().setup.makeRoom}
        </Button>
      </NeedsServer>
    </Foot>
  );
}
