import { useEffect, useState } from "preact/hooks";
import { isLocalCode, useBackend } from "../backend";
import type { ListedRoom } from "../backend/schema";
import { classes } from "../classes";
import { isSite } from "../place";
import { explain, words } from "../text";
import { namesOf } from "../text/names";
import { clockFace } from "../text/time";
import { usePolled } from "../ui/answer";
import { Badge } from "../ui/Badge";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import * as flow from "../ui/flow.module.css";
import * as lists from "../ui/lists.module.css";
import * as prose from "../ui/prose.module.css";
import { attempt } from "../ui/toast";
import { isOnAClock, noteRooms, waitsForMe } from "../ui/waiting";
import { GameRow } from "./GameRow";

const POLL_MS = 3000;
/** Every game that ends leaves a room, so only the latest of them show at first. */
const FINISHED_SHOWN = 2;
/** More rows than this would push the games themselves off a phone's screen. All that wait for me show. */
const MOST_SHOWN = 3;

/** My rooms, kept current. Asking for them wakes none, and makes me present in none. */
export function useMyRooms() {
  const backend = useBackend();
  const polled = usePolled(() => backend.myRooms(), POLL_MS);
  useEffect(() => polled.answer && noteRooms(polled.answer), [polled.answer]);
  return polled;
}

export function isAskedForRematch({ seats }: ListedRoom): boolean {
  return seats.some(({ wants_rematch, mine }) => wants_rematch && !mine);
}

const isOnMyClock = (room: ListedRoom) =>
  isOnAClock(room) && !room.paused && room.seats.some(({ mine }) => mine);

function Row({ room }: { room: ListedRoom }) {
  const t = words().home;
  const { code, game, online, phase, seats, ply } = room;
  const names = namesOf(seats, online);
  const scored = seats.flatMap(({ kind, score }, n) =>
    kind === "open" ? [] : `${names[n]}:\u00a0${words().result.score(score)}`,
  );
  const isBetweenGames = phase !== "playing" && room.games_played > 0;
  const waiting = isBetweenGames ? t.betweenGames : t.inLobby;
  const played = ply ? t.moves(ply) : t.justBegun;
  const { clocks, table } = words();
  const isDue = room.my_turn && !room.paused;
  const left = room.seconds_left ?? null;
  return (
    <GameRow
      to={`/r/${code}`}
      game={game}
      options={room.options}
      progress={phase === "playing" ? played : waiting}
      ageSeconds={room.idle_seconds}
      players={isBetweenGames ? scored : names}
    >
      {isDue && online && <Badge>{t.yourTurn}</Badge>}
      {room.paused && <Badge hollow>{table.paused}</Badge>}
      {isDue && left !== null && <Badge hollow>{clocks.left(clockFace(Math.ceil(left)))}</Badge>}
      {isLocalCode(code) && !isSite && <Badge hollow>{words().offline.savedHere}</Badge>}
      {room.asks_me && <Badge>{t.asksMe}</Badge>}
      {room.out_of_time && <Badge>{clocks.outOfTime}</Badge>}
      {isAskedForRematch(room) && <Badge>{room.games_played ? t.rematch : t.asked}</Badge>}
    </GameRow>
  );
}

export function MyRooms() {
  const t = words();
  const backend = useBackend();
  const [asked, setAsked] = useState<ListedRoom | null>(null);
  const [all, setAll] = useState(false);
  const { answer: latest = [], trouble, refresh } = useMyRooms();
  if (!latest.length && !trouble) return null;
  const due = latest
    .filter(waitsForMe)
    .sort((a, b) => (a.seconds_left ?? 0) - (b.seconds_left ?? 0));
  const rooms = [...due, ...latest.filter((room) => !due.includes(room))];
  const most = Math.max(MOST_SHOWN, due.length);
  const older = rooms.filter(({ phase }) => phase === "over").slice(FINISHED_SHOWN);
  const shown = all ? rooms : rooms.filter((room) => !older.includes(room)).slice(0, most);

  async function dismiss(code: string) {
    await attempt(backend.send(code, { type: "dismiss" }));
    refresh();
  }

  return (
    <section class={flow.card}>
      <h2>{t.home.unfinished}</h2>
      {trouble && (
        <p class={prose.refused} role="alert">
          {explain(trouble === "store_unavailable" ? "offline" : trouble)} {t.home.gamesAreSafe}
        </p>
      )}
      <ul class={classes(lists.list, lists.links)}>
        {shown.map((room) => (
          <li key={room.code}>
            <Row room={room} />
            {!isOnMyClock(room) && (
              <IconButton icon="close" label={t.home.dismiss} onClick={() => setAsked(room)} />
            )}
          </li>
        ))}
      </ul>
      {shown.length < rooms.length && <Button onClick={() => setAll(true)}>{t.review.more}</Button>}
      {asked && (
        <Confirm
          title={t.home.dismiss}
          action={t.home.dismissDo}
          onConfirm={() => dismiss(asked.code)}
          onClose={() => setAsked(null)}
        >
          {(isSite ? t.site : t.home).dismissAsk}
        </Confirm>
      )}
    </section>
  );
}
