import type { Occupant } from "../../backend";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { namesOf } from "../../text/names";
import { NameInput, Select } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import { Sitter } from "../Sitter";
import { engineOf, levelOf, useBots } from "../strongBots";
import { HueButton, offersHues, otherPeople } from "./HueChoice";
import { botOptions, engineOptions } from "./options";
import { type Plan, peopleIn } from "./plan";
import * as css from "./Seats.module.css";

/** The occupants as a room will have them. */
export function occupantsOf(seats: Occupant[], names: string[]) {
  return seats.map((occupant, index) => {
    const mine = occupant === "me";
    return {
      kind: mine ? ("person" as const) : ("bot" as const),
      number: index + 1,
      name: mine ? (names[index]?.trim() ?? "") : engineOf(occupant),
      level: levelOf(occupant),
      mine,
    };
  });
}

interface Props {
  game: GameUi;
  plan: Plan;
  names: string[];
  onChange(seats: Occupant[]): void;
  onHue(seat: number, hue: number): void;
}

/** Who sits where at one screen. The field for the name at seat `n` is called `name<n>`. */
export function Seats({ game, plan, names, onChange, onHue }: Props) {
  const t = words();
  const { seats, company, children, options } = plan;
  const [seated, areMany] = [occupantsOf(seats, names), peopleIn(plan) > 1];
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
  function lead(seat: number) {
    const colours = game.setup.coloursOf(seat, seats.length, options);
    if (!(areMany && offersHues(game) && seats[seat - 1] === "me"))
      return <Sitter {...{ game, colours, seat }} seats={seated} />;
    const called = namesOf(seated, false);
    const name = called[seat - 1] ?? "";
    const others = otherPeople(seated, called, seat);
    return <HueButton {...{ game, colours, name, others }} onChange={(hue) => onHue(seat, hue)} />;
  }
  const rows = seats.map((occupant, index) => (
    <li key={index} class={occupant === "me" ? css.person : css.bot}>
      {lead(index + 1)}
      {occupant === "me" && (
        <NameInput
          name={`name${index + 1}`}
          label={t.setup.seatName(index + 1)}
          hint={t.names.player(index + 1)}
          initial={names[index] ?? ""}
          isOneOfMany={areMany}
        />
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
