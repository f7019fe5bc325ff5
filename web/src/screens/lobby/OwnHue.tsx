import { coloursAt } from "../../games/Tokens";
import { namesOf, seatName } from "../../text/names";
import { type InRoom, send } from "../inRoom";
import { HueButton, HueChoice, otherPeople } from "../setup/HueChoice";
import { chooseHue } from "../setup/hues";

/** Chooses the hue of one of my seats: in a row of all hues, or if it `isOneOfMany` by a button. */
export function OwnHue(props: InRoom & { seat: number; isOneOfMany?: boolean }) {
  const { connection, view, game, seat } = props;
  const own = view.seats[seat - 1];

  async function onChange(hue: number) {
    const isSet = await send(connection, { type: "set_hues", seat, hues: [hue] });
    if (isSet && own && !view.online) chooseHue(own.number, hue, own.hues[0] ?? 0);
  }

  const choice = {
    ...{ game, onChange },
    colours: coloursAt(game, view.board, seat),
    taken: view.seats.flatMap(({ person, mine, chose_hues, hues }) =>
      person && !mine && chose_hues ? hues : [],
    ),
  };
  if (!props.isOneOfMany) return <HueChoice {...choice} />;
  const others = otherPeople(view.seats, namesOf(view.seats, view.online), seat);
  return <HueButton {...choice} others={others} name={seatName(view, seat)} />;
}
