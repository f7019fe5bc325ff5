import { useRef, useState } from "preact/hooks";
import { useBackend } from "../../backend";
import type { Occupant } from "../../backend/schema";
import { Tokens } from "../../board/Tokens";
import type { GameUi } from "../../games/game";
import { range } from "../../lists";
import { recall, remember } from "../../storage";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Choice, NameInput, Select } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { attempt } from "../../ui/toast";
import { HowToButton } from "../HowTo";
import { openRoom } from "../openRoom";
import { useHasStrongBots } from "../strongBots";
import { botOptions, GameOptions, PlayerCount, type Settings } from "./options";

interface Plan extends Settings {
  online: boolean;
  seats: Occupant[];
  names: string[];
}

export function Setup({ game }: { game: GameUi }) {
  const t = words();
  const backend = useBackend();
  const storageKey = `plan.${game.name}`;
  const [plan, setPlan] = useState<Plan>(() => ({
    online: false,
    shuffle: false,
    names: [],
    ...game.setup.defaults,
    ...recall(storageKey, {}),
  }));
  const { online, seats } = plan;
  /** By field, so that a name is still there when its field has been away. */
  const typed = useRef<Record<string, string>>({}).current;

  /** For a reload, and for the next game. */
  function keep(kept: Plan) {
    const names = kept.seats.map((_, index) => typed[`name${index}`] ?? kept.names[index] ?? "");
    remember(storageKey, { ...kept, names });
  }

  function change(part: Partial<Plan>) {
    const changed = { ...plan, ...part, options: { ...plan.options, ...part.options } };
    setPlan(changed);
    keep(changed);
  }

  function noteName({ target }: Event) {
    if (!(target instanceof HTMLInputElement && target.type === "text")) return;
    typed[target.name] = target.value;
    keep(plan);
  }

  async function begin(read: (field: string) => string) {
    const names = seats.map((_, index) => read(`name${index}`));
    if (!online) return openRoom(backend, { ...plan, game: game.name, names });
    await backend.setMyName(read("name"));
    await openRoom(backend, {
      ...plan,
      game: game.name,
      names: [],
      seats: seats.map((_, n) => (n ? "open" : "me")),
    });
  }

  const hasStrongBots = useHasStrongBots();
  const occupants: [Occupant, string][] = [
    ["me", t.setup.person],
    ...botOptions(hasStrongBots, seats),
  ];
  const [first = "me", second = "me", ...rest] = seats;
  const alike = rest.every((occupant) => occupant === second);
  const allOthers = (
    <li class="others">
      <span class="grow">{t.setup.others}</span>
      <Select<Occupant | null>
        label={t.setup.others}
        value={alike ? second : null}
        options={alike ? occupants : [[null, t.setup.mixed], ...occupants]}
        onChange={(chosen) =>
          chosen && change({ seats: seats.map((_, n) => (n ? chosen : first)) })
        }
      />
    </li>
  );

  function seatRow(occupant: Occupant, index: number) {
    return (
      <li key={index}>
        <Tokens game={game} colours={game.setup.coloursOf(index + 1, seats.length)} />
        {occupant === "me" ? (
          <NameInput
            name={`name${index}`}
            label={t.setup.seatName(index + 1)}
            hint={t.names.player(index + 1)}
            initial={typed[`name${index}`] ?? plan.names[index] ?? ""}
            isOneOfMany={seats.filter((one) => one === "me").length > 1}
          />
        ) : (
          <span class="grow">{t.names.bot(index + 1)}</span>
        )}
        <Select<Occupant>
          label={t.setup.seat(index + 1)}
          value={occupant}
          options={occupants}
          onChange={(chosen) =>
            change({ seats: seats.map((was, n) => (n === index ? chosen : was)) })
          }
        />
      </li>
    );
  }

  const rows = seats.map(seatRow);
  return (
    <Page title={game.words().name} tools={<HowToButton game={game} />}>
      <Form class="columns" onInput={noteName} onSubmit={(read) => attempt(begin(read))}>
        <section class="card">
          <Choice
            label={t.setup.where}
            value={online}
            options={[
              [false, t.setup.oneScreen],
              [true, t.setup.online],
            ]}
            onChange={(online) => change({ online })}
          />
          <PlayerCount
            game={game}
            value={seats.length}
            onChange={(count) =>
              change({ seats: range(count).map((n) => seats[n] ?? seats.at(-1) ?? second) })
            }
          />
          {online ? (
            <>
              <NameInput
                name="name"
                label={t.setup.yourName}
                initial={typed.name ?? backend.myName()}
              />
              <p class="aside">{t.setup.onlineHelp}</p>
            </>
          ) : (
            <ul class="list">
              {rows[0]}
              {rows.length > 2 && allOthers}
              {rows.slice(1)}
            </ul>
          )}
          {!hasStrongBots && <p class="aside">{t.setup.noStrongBots}</p>}
        </section>
        <section class="card">
          <GameOptions game={game} settings={plan} onChange={change} />
        </section>
        <footer class="launch">
          <Button primary>{online ? t.setup.makeRoom : t.setup.start}</Button>
        </footer>
      </Form>
    </Page>
  );
}
