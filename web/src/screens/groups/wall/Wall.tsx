import { useState } from "preact/hooks";
import { useCapability } from "../../../backend";
import type { GroupView, TableView, WallBoard } from "../../../backend/schema";
import { classes } from "../../../classes";
import { findGame } from "../../../games";
import { BoardPicture } from "../../../games/BoardPicture";
import { coloursAt } from "../../../games/Tokens";
import { words } from "../../../text";
import { Button, IconButton } from "../../../ui/Button";
import { useFeed } from "../../../ui/feed";
import * as flow from "../../../ui/flow.module.css";
import { LanguageButton } from "../../../ui/LanguageButton";
import { Bar, useTitle } from "../../../ui/Page";
import * as prose from "../../../ui/prose.module.css";
import { Trouble } from "../../table/Notices";
import { useWakeLock } from "../../table/wakeLock";
import { EventControls, EventStatus, Ranking } from "../events/Event";
import { EventSetup } from "../events/EventSetup";
import { wayTo } from "../following/following";
import { type InGroup, nameOf, playsInEvents } from "../inGroup";
import { GroupInvite } from "../joining/GroupInvite";
import { gamesPlayed, SeasonTable } from "../results/Standings";
import { Seats, statusOf, TableDialog } from "../tables/Tables";
import { TaskPicker, TaskProgress } from "../tasks/Task";
import { groupWords } from "../words";
import * as css from "./Wall.module.css";

/** The width of the boards' area over its height, on a projector. */
const ASPECT = 1.35;

interface BoardProps {
  view: GroupView;
  table: TableView;
  live?: WallBoard;
}

function LiveBoard({ view, table, live }: BoardProps) {
  const [game, board] = [findGame(table.game), live?.board];
  const colours = game && board ? (seat: number) => coloursAt(game, board, seat) : undefined;
  const status = table.open && live ? words().home.moves(live.ply) : statusOf(table);
  return (
    <span class={classes(css.liveBoard, game?.skin.theme, !table.open && css.closed)}>
      <span class={css.drawing}>{game && board && <BoardPicture {...{ game, board }} />}</span>
      <small>{status}</small>
      <Seats {...{ view, table, colours }} turn={live?.turn} class={css.seats} />
    </span>
  );
}

/** Who has come, while there are no boards to show. */
function Arrivals({ view }: { view: GroupView }) {
  const t = words();
  const joined = view.members.filter(({ device }) => device !== null);
  return (
    <section class={classes(flow.card, css.arrivals)}>
      <h2 aria-live="polite">{groupWords().wall.joined(joined.length, view.members.length)}</h2>
      <ul>
        {view.members.map(({ id, device, away }) => (
          <li key={id} class={device === null || away ? css.missing : undefined}>
            <bdi>{nameOf(view, id)}</bdi>
            {device === null && <span class={prose.spoken}>{groupWords().notJoined}</span>}
            {away && <small> {t.lobby.away}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** For a projector: the code, every board, and the standings. */
export function Wall(group: InGroup) {
  const { view, connection } = group;
  const t = groupWords();
  const feed = useFeed(view.code, useCapability("groups").wall);
  const boards = new Map(feed?.view.value?.boards.map((one) => [one.table, one]));
  const [shown, show] = useState<{ table?: number; setup?: "event" | "task" }>({});
  const dialog = { ...group, onClose: () => show({}) };
  const tables = [...(view.event?.tables ?? []), ...view.games];
  const enlarged = [...tables, ...view.recent].find(({ id }) => id === shown.table);
  const ranked = view.event ?? view.last_event;
  const rows = Math.round(Math.sqrt(tables.length / ASPECT));
  const columns = Math.ceil(tables.length / rows);
  const isCrowded = rows > 1 && tables.some(({ members }) => members.length > 2);
  const seated = new Set(tables.flatMap(({ members }) => members));
  const late = view.members.filter((one) => playsInEvents(one) && !seated.has(one.id));
  const played = gamesPlayed(view);
  useTitle(view.name);
  useWakeLock(true);

  return (
    <main class={classes(flow.stack, css.wall, !tables.length && css.waiting)}>
      <Bar title={view.name} up={wayTo(view.code)}>
        <IconButton icon="book" label={t.task.title} onClick={() => show({ setup: "task" })} />
        <LanguageButton />
      </Bar>
      <div class={classes(flow.stack, css.side)}>
        <Trouble connection={connection} />
        <section class={classes(flow.card, css.invite)}>
          <GroupInvite {...group} />
        </section>
        <section class={flow.card}>
          {ranked && <EventStatus {...group} event={ranked} />}
          {(tables.length > 0 || view.paused) && <EventControls {...group} />}
          {view.event && view.event.round < view.event.rounds && late.length > 0 && (
            <p class={prose.aside}>{t.wall.waiting(late.map(({ id }) => nameOf(view, id)))}</p>
          )}
          {!view.event && (
            <Button primary onClick={() => show({ setup: "event" })}>
              {t.event.start}
            </Button>
          )}
        </section>
        <TaskProgress {...group} />
      </div>
      {tables.length ? (
        <div
          class={css.boards}
          style={{ "--columns": columns, "--largest-name": isCrowded ? "0.9rem" : "1.3rem" }}
        >
          {tables.map((table) => (
            <button key={table.id} type="button" onClick={() => show({ table: table.id })}>
              <LiveBoard {...{ view, table }} live={boards.get(table.id)} />
            </button>
          ))}
        </div>
      ) : (
        <Arrivals view={view} />
      )}
      {(ranked || view.recent.length > 0) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
        <section class={classes(flow.card, css.ranks)} tabIndex={0} aria-label={t.standings}>
          {ranked ? (
            <Ranking {...group} event={ranked} />
          ) : (
            <SeasonTable {...group} game={played.length > 1 ? undefined : played[0]} />
          )}
        </section>
      )}
      {enlarged && (
        <TableDialog {...dialog} table={enlarged}>
          <LiveBoard view={view} table={enlarged} live={boards.get(enlarged.id)} />
        </TableDialog>
      )}
      {shown.setup === "event" && <EventSetup {...dialog} />}
      {shown.setup === "task" && <TaskPicker {...dialog} />}
    </main>
  );
}
