import { words } from "../../text";
import { IconButton } from "../../ui/Button";
import { Bar, useTitle } from "../../ui/Page";
import { attempt } from "../../ui/toast";
import { type InRoom, send } from "../inRoom";
import { useTurnAlert } from "./alerts";
import { announcement, isMyTurn, status } from "./commentary";
import { useHint } from "./hint";
import { Menu } from "./Menu";
import { Notices } from "./Notices";
import { Doomed } from "./Requests";
import { Result } from "./Result";
import { Sideline } from "./Sideline";
import { Tags } from "./Tags";
import { useWakeLock } from "./wakeLock";

export function Table(room: InRoom) {
  const { connection, view, game } = room;
  const t = words();
  const title = game.words().name;
  const [myTurn, playing] = [isMyTurn(view), view.phase === "playing"];
  const mySeats = view.seats.filter(({ mine, resigned }) => mine && !resigned);
  const inGame = mySeats.some(({ finished }) => !finished);
  const [suggestion, takeHint] = useHint(room);
  useTitle(myTurn && view.online ? `● ${t.home.yourTurn}` : title);
  useTurnAlert(myTurn && view.online && view.turn_id);
  useWakeLock(playing && !view.paused);

  return (
    <main class={`table ${game.name}`} data-turn-id={view.turn_id} data-my-turn={myTurn}>
      <Bar title={title}>
        {playing && inGame && view.hints && (
          <IconButton
            icon="hint"
            label={t.hint.take}
            disabled={!myTurn || !takeHint}
            onClick={takeHint}
          />
        )}
        {playing && mySeats.length > 0 && view.options.undo && (
          <IconButton
            icon="undo"
            label={t.table.undo}
            disabled={!view.can_undo}
            onClick={() => send(connection, { type: "undo", turn_id: view.turn_id })}
          />
        )}
        {playing && view.is_host && !view.paused && (
          <IconButton
            icon="pause"
            label={t.table.pause}
            onClick={() => send(connection, { type: "pause" })}
          />
        )}
        <Menu {...room} />
      </Bar>
      <Tags {...room} />
      <p class="spoken" aria-live="polite">
        {announcement(room)}
      </p>
      <game.table.Play
        board={view.board}
        turnId={view.turn_id}
        myTurn={myTurn}
        onMove={(move) => attempt(connection.move(move, view))}
        status={status(room)}
        suggestion={suggestion}
        marks={<Doomed {...room} />}
        notices={<Notices {...room} />}
        inPlaceOfControls={
          playing ? inGame ? undefined : <Sideline {...room} /> : <Result {...room} />
        }
      />
    </main>
  );
}
