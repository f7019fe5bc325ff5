import { useState } from "preact/hooks";
import type { Occupant } from "../../backend";
import { isLocalCode } from "../../backend";
import type { SeatView } from "../../backend/schema";
import { classes } from "../../classes";
import { coloursAt } from "../../games/Tokens";
import { words } from "../../text";
import { seatName, watcherNames } from "../../text/names";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Select, Switch } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import { EnginesTrouble } from "../../ui/ownEngines";
import { type InRoom, send } from "../inRoom";
import { Sitter } from "../Sitter";
import { botOptions, engineOptions } from "../setup/options";
import { useBots } from "../strongBots";
import { OwnHue } from "./OwnHue";
import * as css from "./People.module.css";
import { shownSeats } from "./seating";

type Person = { person: string; name: string };

/** Who is in the room, with what the host can do about it. */
export function People({ onSit, ...room }: InRoom & { onSit?: (seat: number) => unknown }) {
  const { connection, view, game } = room;
  const t = words();
  const isOnDevice = isLocalCode(view.code);
  const { hasStrongBots, engines = [] } = useBots(game.name, isOnDevice);
  const isClocked = view.phase === "playing" && view.clock !== null;
  const [leaving, setLeaving] = useState<Person | null>(null);
  const ownSeat = view.seats.findIndex(({ mine }) => mine);
  const [seats, ownCount] = [shownSeats(view), view.seats.filter(({ mine }) => mine).length];
  const canChooseHue = view.hue_count > 0 && view.phase === "lobby";
  const removal = (someone: Person) => (
    <IconButton
      icon="close"
      label={t.lobby.remove(someone.name)}
      onClick={() => setLeaving(someone)}
    />
  );

  function hostsControls(seat: SeatView, number: number) {
    const set = (to: Occupant) => send(connection, { type: "set_seat", seat: number, to });
    if (seat.person && isClocked) return null;
    if (seat.person && !seat.mine) {
      return (
        <>
          {seat.away && <Button onClick={() => set("open")}>{t.lobby.free}</Button>}
          {!seat.host && removal({ person: seat.person, name: seatName(view, number) })}
        </>
      );
    }
    const named = new Set([...engines, ...(seat.level && seat.name ? [seat.name] : [])]);
    const open: [Occupant, string][] =
      view.phase === "playing" || !view.online ? [] : [["open", t.names.open]];
    return (
      <Select<Occupant>
        label={t.setup.seat(number)}
        value={seat.mine ? "me" : seat.level ? `bot:${seat.name || seat.level}` : "open"}
        options={[
          ...open,
          ["me", view.online ? t.setup.onThisDevice : t.setup.person],
          ...botOptions(hasStrongBots, [`bot:${seat.level}`]),
          ...engineOptions([...named]),
        ]}
        onChange={set}
      />
    );
  }

  const wins = (score: number) => score > 0 && t.result.score(score);
  const watching = watcherNames(view);

  function notes({ mine, host, away, score }: SeatView): string {
    const said = [mine && t.lobby.you, host && t.lobby.host, away && t.lobby.away];
    return [...(view.online ? said : []), wins(score)].filter(Boolean).join(" · ");
  }

  function lead({ mine }: SeatView, seat: number) {
    if (mine && canChooseHue && ownCount > 1) return <OwnHue {...room} seat={seat} isOneOfMany />;
    const colours = coloursAt(game, view.board, seat);
    return <Sitter {...{ game, colours, seats, seat }} isNamed={!view.is_host} />;
  }

  return (
    <>
      <ul class={classes(lists.list, css.seats)}>
        {seats.map((seat, index) => (
          <li key={index} class={seat.mine && !view.online ? css.here : undefined}>
            {lead(seat, index + 1)}
            {(seat.person || !view.is_host) && (
              <span class={classes(flow.grow, seat.kind === "open" && css.open)}>
                <bdi>{seatName(view, index + 1)}</bdi>
                <small>{notes(seat)}</small>
              </span>
            )}
            {view.is_host && index !== ownSeat && hostsControls(seat, index + 1)}
            {onSit && !seat.person && (
              <Button onClick={() => onSit(index + 1)}>{t.lobby.sit}</Button>
            )}
          </li>
        ))}
      </ul>
      {canChooseHue && ownCount === 1 && <OwnHue {...room} seat={ownSeat + 1} />}
      {isOnDevice && <EnginesTrouble isOnDevice />}
      {view.watchers.length > 0 && <h3>{t.lobby.watching}</h3>}
      <ul class={lists.list}>
        {view.watchers.map(({ person, me, host, score }, index) => (
          <li key={person}>
            <span class={flow.grow}>
              <bdi>{watching[index]}</bdi>
              <small>
                {[me && t.lobby.you, host && t.lobby.host, wins(score)].filter(Boolean).join(" · ")}
              </small>
            </span>
            {view.is_host && !me && !host && removal({ person, name: watching[index] ?? "" })}
          </li>
        ))}
      </ul>
      {leaving && (
        <Confirm
          title={t.lobby.remove(leaving.name)}
          action={t.lobby.removeDo}
          onConfirm={() => send(connection, { type: "remove", person: leaving.person })}
          onClose={() => setLeaving(null)}
        >
          {t.lobby.removeAsk}
        </Confirm>
      )}
    </>
  );
}

export function OnlineOptions({ connection, view }: InRoom) {
  const t = words().lobby;
  const disabled = !view.is_host;
  return (
    <>
      {!view.clock && (
        <Switch
          label={t.standIns}
          help={t.standInsHelp}
          value={view.stand_ins}
          disabled={disabled}
          onChange={(stand_ins) => send(connection, { type: "configure", stand_ins })}
        />
      )}
      <Switch
        label={words().hint.allow}
        help={words().hint.allowHelp}
        value={view.hints}
        disabled={disabled || (view.phase === "playing" && view.clock !== null)}
        onChange={(hints) => send(connection, { type: "configure", hints })}
      />
      <Switch
        label={t.lock}
        help={t.lockHelp}
        value={view.locked}
        disabled={disabled}
        onChange={(locked) => send(connection, { type: "configure", locked })}
      />
    </>
  );
}
