import { useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { Configure } from "../../backend/schema";
import { classes } from "../../classes";
import { words } from "../../text";
import { namesOf } from "../../text/names";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as notices from "../../ui/notices.module.css";
import { Page } from "../../ui/Page";
import { attempt } from "../../ui/toast";
import { Devices } from "../devices/Devices";
import { SeatHelp } from "../devices/SeatHelp";
import { HowToButton } from "../HowTo";
import { type InRoom, send, useSitAs } from "../inRoom";
import { BoardCard } from "../setup/BoardCard";
import { HeadStart, MoreOptions } from "../setup/MoreOptions";
import { GameChoice, PlayerCount } from "../setup/options";
import { Trouble } from "../table/Notices";
import { noticeOf } from "../table/proposals";
import { kindOf, type Time } from "../time/kinds";
import { TimeField } from "../time/TimeField";
import { Invite } from "./Invite";
import { Launch, LaunchOnline } from "./Launch";
import { Names } from "./Names";
import { OnlineOptions, People } from "./People";

export function Lobby(room: InRoom) {
  const { connection, view, game } = room;
  const t = words();
  const backend = useBackend();
  const sitAs = useSitAs(connection);
  const [dialog, open] = useState<"devices" | "names" | null>(null);
  /** A choice that this one-screen room cannot take, and for which a new room is offered. */
  const [onlineTime, setOnlineTime] = useState<Time | null>(null);
  const card = useRef<HTMLElement>(null);
  const typedName = () => card.current?.querySelector("input")?.value.trim() ?? backend.myName();
  const mine = view.seats.filter((seat) => seat.mine);
  const seated = mine.length > 0;
  const seatOf = (kind: string) => view.seats.findIndex((seat) => seat.kind === kind) + 1;
  const vacancy = seatOf("open") || seatOf("bot");
  const disabled = !view.is_host;
  const handicaps = view.seats.map(({ handicap }) => handicap);
  const { BoardField } = game.setup;
  const configure = (change: Omit<Configure, "type">) =>
    send(connection, { type: "configure", ...change });

  function setTime(time: Time) {
    const needsNewRoom = kindOf(time).isCorrespondence && !view.online;
    setOnlineTime(needsNewRoom ? time : null);
    return needsNewRoom || configure(time);
  }

  async function named(name: string) {
    if (!seated && vacancy) return sitAs(vacancy, name);
    const isSaved = await attempt(backend.setMyName(name));
    return isSaved && (!seated || send(connection, { type: "rename", name }));
  }

  const saving = useRef<{ name: string; done: Promise<unknown> }>(null);

  /** Saves an edited name. Tapping Start also leaves the field, so both wait for one request. */
  function keepName() {
    const name = typedName();
    const isEdited = view.online && seated && name !== (mine[0]?.name || backend.myName());
    if (isEdited && saving.current?.name !== name) {
      const done = named(name).finally(() => {
        saving.current = null;
      });
      saving.current = { name, done };
    }
    return saving.current?.done;
  }

  async function start() {
    if ((await keepName()) !== false) await send(connection, { type: "start" });
  }

  const invitation = view.online && (
    <section class={flow.card}>
      <h2>{t.invite.title}</h2>
      <Invite {...room} />
    </section>
  );

  const settings = (
    <div class={flow.stack}>
      <BoardCard game={game} board={view.board}>
        <GameChoice
          value={game}
          disabled={disabled}
          onChange={({ name }) => configure({ game: name })}
        />
        <PlayerCount
          game={game}
          value={view.seats.length}
          disabled={disabled}
          onChange={(seats) => configure({ options: game.setup.optionsFor(seats) })}
        />
        {BoardField && (
          <BoardField
            options={view.options}
            disabled={disabled}
            forChildren={view.guided}
            onChange={(options) => configure({ options })}
          />
        )}
      </BoardCard>
      <section class={flow.card}>
        <TimeField
          {...{ game, disabled }}
          value={onlineTime ?? view}
          online={view.online}
          onChange={setTime}
        />
      </section>
      <MoreOptions {...{ game, handicaps, disabled }} settings={view} onChange={configure}>
        {view.online && <OnlineOptions {...room} />}
        <HeadStart
          {...{ game, handicaps, disabled }}
          options={view.options}
          names={namesOf(view.seats, view.online)}
          onChange={(seat, handicap) => send(connection, { type: "set_handicap", seat, handicap })}
        />
      </MoreOptions>
    </div>
  );

  return (
    <Page title={game.words().name} tools={<HowToButton game={game} />}>
      <Trouble connection={connection} />
      {noticeOf(view) && (
        <p class={classes(notices.notice, notices.trouble)} role="alert">
          {noticeOf(view)}
        </p>
      )}
      <div class={flow.columns}>
        {/* A one-screen room is here only to change its settings, so they come first. */}
        {!view.online && settings}
        <div class={flow.stack}>
          {view.is_host && invitation}
          <section class={flow.card} ref={card}>
            {view.online && (
              <Form class={flow.row} onSubmit={(read) => named(read("name"))} onFocusOut={keepName}>
                <NameInput
                  name="name"
                  label={t.setup.yourName}
                  initial={mine[0]?.name || backend.myName()}
                />
                <Button primary={!seated}>
                  {!seated && vacancy ? t.lobby.join : t.common.save}
                </Button>
              </Form>
            )}
            <h2>{t.lobby.seats}</h2>
            <People {...room} onSit={(seat) => sitAs(seat, typedName())} />
            {seated && (mine.length > 1 || !view.online) && (
              <Button onClick={() => open("names")}>{t.lobby.rename}</Button>
            )}
            {seated && view.online && (
              <div class={buttons.actions}>
                <Button onClick={() => send(connection, { type: "leave" })}>{t.lobby.stand}</Button>
                <Button onClick={() => open("devices")}>{t.devices.title}</Button>
              </div>
            )}
            {!seated && view.seats.some(({ away }) => away) && <SeatHelp view={view} />}
          </section>
          {!view.is_host && invitation}
        </div>
        {view.online && settings}
        {onlineTime ? (
          <LaunchOnline {...room} time={onlineTime} />
        ) : (
          <Launch {...room} onStart={start} />
        )}
      </div>
      {dialog === "devices" && (
        <Dialog title={t.devices.title} onClose={() => open(null)}>
          <Devices />
        </Dialog>
      )}
      {dialog === "names" && <Names {...room} onClose={() => open(null)} />}
    </Page>
  );
}
