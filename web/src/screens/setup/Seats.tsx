import type { Occupant } from "../../backend";
import type { GameUi } from "../../games/game";
import { Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { NameInput, Select } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import { useBots } from "../strongBots";
import { botOptions, engineOptions } from "./options";
import type { Plan } from "./plan";
import * as css from "./Seats.module.css";

interface Props {
  game: GameUi;
  plan: Plan;
  names: string[];
  onChange(seats: Occupant[]): void;
}

/** Who sits where at one screen. The field for the name at seat `n` is called `name<n>`. */
export function Seats({ game, plan: { seats, company, children }, names, onChange }: Props) {
  const t = words();
  const { hasStrongBots, engines = [] } = useBots(game.name);
  const offered = [...botOptions(hasStrongBots, seats), ...engineOptions(engines)];
  const bots = offered.slice(0, children ? 1 : undefined);
  const occupants: [Occupant, string][] = [["me", t.setup.person], ...bots];
  const [first = "me", second = "me", ...rest] = seats;
  const alike = rest.every((occupant) => occupant === second);
  const allOthers = (
    <li class={css.others}>
      <span class={flow.grow}>{t.setup.others}</span>
      <Select<Occupant | null>
        label={t.setup.others}
        value={alike ? second : null}
        options={alike ? occupants : [[null, t.setup.mixed], ...occupants]}
        onChange={(chosen) => chosen && onChange(seats.map((_, n) => (n ? chosen : first)))}
      />
    </li>
  );
  const rows = seats.map((occupant, index) => (
    <li key={index} class={occupant === "me" ? css.person : undefined}>
      <Tokens game={game} colours={game.setup.coloursOf(index + 1, seats.length)} />
      {occupant === "me" ? (
        <NameInput
          name={`name${index + 1}`}
          label={t.setup.seatName(index + 1)}
          hint={t.names.player(index + 1)}
          initial={names[index] ?? ""}
          isOneOfMany={seats.filter((one) => one === "me").length > 1}
        />
      ) : (
        <span class={flow.grow}>{t.names.bot(index + 1)}</span>
      )}
      <Select<Occupant>
        label={t.setup.seat(index + 1)}
        value={occupant}
        options={occupants}
        onChange={(chosen) => onChange(seats.map((was, n) => (n === index ? chosen : was)))}
      />
    </li>
  ));
  return (
    <ul class={lists.list}>
      {rows[0]}
      {rows.length > 2 && company === "bots" && allOthers}
      {rows.slice(1)}
    </ul>
  );
}
