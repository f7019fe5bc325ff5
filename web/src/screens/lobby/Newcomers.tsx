import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { words } from "../../text";
import { namesOf, seatName, watcherNames } from "../../text/names";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import { Unasked } from "../../ui/taps";
import { attempt } from "../../ui/toast";
import { type InRoom, send } from "../inRoom";
import * as css from "./Newcomers.module.css";
import { SeatPicker } from "./SeatPicker";

/** A watcher's button, which asks for a seat or takes that back. The table needs a name first. */
export function AskForSeat({ connection, view }: Omit<InRoom, "game">) {
  const [t, backend] = [words(), useBackend()];
  const [needsName, setNeedsName] = useState(false);
  const watcher = view.watchers.find(({ me }) => me);
  if (!watcher || !view.online) return null;
  const ask = (wanted: boolean) => send(connection, { type: "ask_seat", wanted });

  async function askAs(name: string) {
    if ((await attempt(backend.setMyName(name))) && (await ask(true))) setNeedsName(false);
  }

  return (
    <>
      <Button
        primary={!watcher.wants_seat && !view.is_host}
        onClick={() =>
          watcher.wants_seat || backend.myName() ? ask(!watcher.wants_seat) : setNeedsName(true)
        }
      >
        {watcher.wants_seat ? t.newcomers.withdraw : t.newcomers.ask}
      </Button>
      {needsName && (
        <Dialog title={t.newcomers.ask} onClose={() => setNeedsName(false)}>
          <Form class={buttons.menu} onSubmit={(read) => askAs(read("name"))}>
            <NameInput name="name" label={t.setup.yourName} initial="" />
            <Button primary>{t.newcomers.ask}</Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}

/** Who asks for a seat. At a full table, the host can give them someone's. */
export function Newcomers({ connection, view, game }: InRoom) {
  const t = words().newcomers;
  const [picked, pick] = useState("");
  const names = watcherNames(view);
  const asking = view.watchers
    .map((watcher, index) => ({ ...watcher, name: names[index] ?? "" }))
    .filter(({ wants_seat }) => wants_seat);
  const played = view.final_seats.map(({ person }) => person);
  /** Those who have sat down since the game on the table ended. */
  const seated = view.seats.flatMap(({ person, mine }, index) =>
    view.phase === "over" && person && !played.includes(person) ? { seat: index + 1, mine } : [],
  );
  const given = asking.find(({ person }) => person === picked);
  return (
    <>
      <div class={css.requests} aria-live="polite">
        {seated.map(({ seat, mine }) => (
          <p key={seat}>{mine ? t.youJoin : t.seated(seatName(view, seat))}</p>
        ))}
        {asking.map(({ person, name, me, gets_seat }) => (
          <Unasked key={person} class={flow.row}>
            <p class={flow.grow}>
              {me ? (gets_seat ? t.youJoin : t.youAsked) : (gets_seat ? t.joins : t.asks)(name)}
            </p>
            {view.is_host && !gets_seat && <Button onClick={() => pick(person)}>{t.give}</Button>}
          </Unasked>
        ))}
      </div>
      {given && (
        <SeatPicker
          {...{ view, game }}
          title={t.giveTo(given.name)}
          names={namesOf(view.seats, true)}
          onPick={(seat) => send(connection, { type: "give_seat", person: given.person, seat })}
          onClose={() => pick("")}
        />
      )}
    </>
  );
}
