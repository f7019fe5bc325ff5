import { useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import { attempt } from "../../ui/toast";
import { SeatHelp } from "../devices/SeatHelp";
import { type InRoom, send, useSitAs } from "../inRoom";
import { Invite } from "./Invite";
import { Launch } from "./Launch";
import { Names } from "./Names";
import { AskForSeat, Newcomers } from "./Newcomers";
import { People } from "./People";
import { configure, GameTerms, OtherTerms } from "./Terms";

/** An online room before its game: the invitation, the seats and the terms. */
export function Gathering(room: InRoom) {
  const { connection, view } = room;
  const t = words();
  const backend = useBackend();
  const sitAs = useSitAs(connection);
  const [renames, setRenames] = useState(false);
  const card = useRef<HTMLElement>(null);
  const typedName = () => card.current?.querySelector("input")?.value.trim() ?? backend.myName();
  const mine = view.seats.filter((seat) => seat.mine);
  const seated = mine.length > 0;
  const seatOf = (kind: string) => view.seats.findIndex((seat) => seat.kind === kind) + 1;
  const vacancy = seatOf("open") || seatOf("bot");

  async function named(name: string) {
    if (!seated && vacancy) return sitAs(vacancy, name);
    const isSaved = await attempt(backend.setMyName(name));
    return isSaved && (!seated || send(connection, { type: "rename", name }));
  }

  const saving = useRef<{ name: string; done: Promise<unknown> }>(null);

  /** Saves an edited name. Tapping Start also leaves the field, so both wait for one request. */
  function keepName() {
    const name = typedName();
    const isEdited = seated && name !== (mine[0]?.name || backend.myName());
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

  const invitation = (
    <section class={flow.card}>
      <h2>{t.invite.title}</h2>
      <Invite {...room} />
    </section>
  );

  return (
    <>
      <div class={flow.stack}>
        {view.is_host && invitation}
        <section class={flow.card} ref={card}>
          <Form class={flow.row} onSubmit={(read) => named(read("name"))} onFocusOut={keepName}>
            <NameInput
              name="name"
              label={t.setup.yourName}
              initial={mine[0]?.name || backend.myName()}
            />
            <Button primary={!seated}>{!seated && vacancy ? t.lobby.join : t.common.save}</Button>
          </Form>
          <h2>{t.lobby.seats}</h2>
          <People {...room} onSit={(seat) => sitAs(seat, typedName())} />
          <Newcomers {...room} />
          {!vacancy && <AskForSeat {...room} />}
          {mine.length > 1 && <Button onClick={() => setRenames(true)}>{t.lobby.rename}</Button>}
          {seated && (
            <Button onClick={() => send(connection, { type: "leave" })}>{t.lobby.stand}</Button>
          )}
          {!seated && view.seats.some(({ away }) => away) && <SeatHelp view={view} />}
        </section>
        {!view.is_host && invitation}
      </div>
      <div class={flow.stack}>
        <GameTerms {...room} />
        <OtherTerms {...room} onTime={(time) => configure(room, time)} />
      </div>
      <Launch {...room} onStart={start} />
      {renames && <Names {...room} onClose={() => setRenames(false)} />}
    </>
  );
}
