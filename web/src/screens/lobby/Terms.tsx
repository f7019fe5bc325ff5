// The parts of a lobby that say what will be played. Only the host can change them.

import type { Configure } from "../../backend/schema";
import { namesOf } from "../../text/names";
import * as flow from "../../ui/flow.module.css";
import { type InRoom, send } from "../inRoom";
import { BoardCard } from "../setup/BoardCard";
import { BoardChoice } from "../setup/BoardChoice";
import { HeadStart, MoreOptions } from "../setup/MoreOptions";
import { GameChoice, PlayerCount } from "../setup/options";
import type { Time } from "../time/kinds";
import { TimeField } from "../time/TimeField";
import { OnlineOptions } from "./People";
import { headcountOf, shownSeats } from "./seating";

export const configure = ({ connection }: InRoom, change: Omit<Configure, "type">) =>
  send(connection, { type: "configure", ...change });

/** The game, its board and the number of players. */
export function GameTerms(room: InRoom) {
  const { view, game } = room;
  const disabled = !view.is_host;
  return (
    <BoardCard game={game} board={view.board}>
      <GameChoice
        value={game}
        disabled={disabled}
        onChange={({ name }) => configure(room, { game: name })}
      />
      <BoardChoice
        {...{ game, disabled }}
        settings={view}
        table={headcountOf(view)}
        forChildren={view.for_children}
        onChange={(change) => configure(room, change)}
      />
      <PlayerCount
        game={game}
        value={view.seats.length}
        disabled={disabled}
        onChange={(seats) => configure(room, { options: game.setup.optionsFor(seats) })}
      />
    </BoardCard>
  );
}

/** The time and More options. A `time` is shown in place of the room's own. */
export function OtherTerms(props: InRoom & { time?: Time | null; onTime(time: Time): unknown }) {
  const { time, onTime, ...room } = props;
  const { connection, view, game } = room;
  const [disabled, handicaps] = [!view.is_host, view.seats.map(({ handicap }) => handicap)];
  return (
    <>
      <section class={flow.card}>
        <TimeField
          {...{ game, disabled }}
          value={{ ...view, ...time }}
          online={view.online}
          onChange={onTime}
        />
      </section>
      <MoreOptions
        {...{ game, handicaps, disabled }}
        settings={view}
        againstBots={headcountOf(view).people < 2}
        onChange={(change) => configure(room, change)}
      >
        {view.online && <OnlineOptions {...room} />}
        <HeadStart
          {...{ game, handicaps, disabled }}
          options={view.options}
          names={namesOf(shownSeats(view), view.online)}
          onChange={(seat, handicap) => send(connection, { type: "set_handicap", seat, handicap })}
        />
      </MoreOptions>
    </>
  );
}
