import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { noteResult, verdictOf } from "../../progress/results";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { IconButton } from "../../ui/Button";
import { forInput } from "../../ui/input";
import { Bar, useTitle } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { attempt } from "../../ui/toast";
import { countWaiting } from "../../ui/waiting";
import { tableOf } from "../dress";
import { wayTo } from "../groups/following/following";
import type { InRoom } from "../inRoom";
import { Result } from "../result/Result";
import { kindOf } from "../time/kinds";
import { useTurnAlert } from "./alerts";
import { CarryOn, useCanCarryOn } from "./CarryOn";
import { Clock, useHurry } from "./Clock";
import { announcement, isMyTurn, status } from "./commentary";
import { useFacing } from "./Facing";
import { useFocusKept } from "./focus";
import { useHint } from "./hint";
import { Menu } from "./Menu";
import { Asks, Curtain } from "./Notices";
import { useTimersPreview } from "./preview";
import { proposalsIn } from "./proposals";
import { Dropped, queueOf } from "./queue";
import { ReactButton, Reactions } from "./Reactions";
import { RecentList, RecentMarks } from "./Recent";
import { Doomed } from "./Requests";
import { Sideline } from "./Sideline";
import { Tags } from "./Tags";
import { useOwnBots } from "./WaitingBots";
import { useWakeLock } from "./wakeLock";

export function Table(room: InRoom) {
  const { connection, view, game } = room;
  const t = words();
  const { stake } = view;
  const title = game.words().name;
  const [myTurn, playing] = [isMyTurn(view), view.phase === "playing"];
  const inGame = view.seats.some(({ mine, resigned, finished }) => mine && !resigned && !finished);
  const hint = useHint(room);
  const facing = useFacing(room);
  const canCarryOn = useCanCarryOn(room);
  const bots = useOwnBots(room);
  const previews = useTimersPreview(room);
  const isHurried = useHurry(room);
  const [shownSeat, showSeat] = useState(0);
  const table = useRef<HTMLElement>(null);
  // Set once this page has shown the game in play. A reload of the result celebrates nothing.
  const seen = useRef<{ guided: boolean } | null>(null);
  if (playing) seen.current = { guided: view.guided };
  useTitle(myTurn && view.online ? `● ${t.home.yourTurn}` : title);
  useTurnAlert(myTurn && view.online && view.turn_id);
  const { isCorrespondence } = kindOf(view);
  useWakeLock(playing && !view.paused && !isCorrespondence);
  useEffect(() => void (isCorrespondence && countWaiting()), [view.turn_id]);
  useFocusKept(table);
  // Before anything is drawn, so that leaving at once loses no result.
  useLayoutEffect(() => noteResult(game, view), [view.game_id, Boolean(verdictOf(view))]);

  function statusLine() {
    if (canCarryOn) return t.table.reconnecting;
    if (hint.isAwaited) return bots.starting ?? t.hint.awaited;
    if (!bots.seats.includes(view.turn ?? 0) || view.paused) return status(room);
    return (
      bots.starting ??
      (bots.failure ? t.table.turnOf(seatName(view, view.turn ?? 0)) : status(room))
    );
  }

  function inPlaceOfControls() {
    if (!playing)
      return <Result {...room} isFresh={seen.current !== null} guided={seen.current?.guided} />;
    if (canCarryOn) return <CarryOn {...room} />;
    return inGame ? undefined : <Sideline {...room} />;
  }
  return (
    <main
      ref={table}
      class={tableOf(game)}
      data-phase={view.phase}
      data-turn-id={view.turn_id}
      data-my-turn={myTurn && !canCarryOn}
      data-facing={facing}
    >
      <Bar
        title={stake === "none" ? title : t.stakes.playingFor[stake]}
        up={view.group ? wayTo(view.group.code) : undefined}
      >
        {playing && inGame && view.hints && (
          <IconButton
            icon="hint"
            label={t.hint.take}
            disabled={!myTurn || hint.isAwaited}
            onClick={hint.take}
          />
        )}
        {proposalsIn(room).map(
          ({ kind, inBar, icon, label, canAsk, request, ask }) =>
            inBar?.(view) && (
              <span key={kind} data-proposal={kind}>
                <IconButton
                  {...{ icon, label }}
                  disabled={!canAsk || request?.mine}
                  onClick={ask}
                />
              </span>
            ),
        )}
        {view.online && view.seats.some(({ mine }) => mine) && <ReactButton {...room} />}
        <Menu {...room} />
      </Bar>
      {playing && <Tags {...room} {...{ shownSeat, showSeat }} />}
      <p class={prose.spoken} aria-live="polite">
        {announcement(room)}
      </p>
      <RecentList {...room} />
      <game.table.Play
        {...{ myTurn, facing }}
        onPreview={previews.note}
        suggestion={hint.suggestion}
        shownSeat={playing ? shownSeat : 0}
        onChoose={hint.giveUp}
        board={view.board}
        moves={view.moves}
        turnId={view.turn_id}
        guided={view.guided}
        overview={playing ? view.undo_request !== null && "undo" : "ending"}
        onMove={(move) => attempt(previews.during(connection.move(move, view)))}
        onQueue={queueOf(room)}
        queued={view.premove?.move}
        timersPreview={view.preview ?? undefined}
        hurry={isHurried ? forInput(t.play.confirmNow) : undefined}
        status={statusLine()}
        clock={view.seconds_left !== null && <Clock {...room} />}
        marks={
          <>
            <RecentMarks {...room} />
            <Dropped {...room} />
            <Doomed {...room} />
          </>
        }
        asks={<Asks {...room} />}
        notices={<Curtain {...room} />}
        inPlaceOfControls={inPlaceOfControls()}
      />
      {view.online && <Reactions {...room} />}
    </main>
  );
}
