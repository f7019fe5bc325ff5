import { useState } from "preact/hooks";
import { words } from "../../text";
import { namesOf } from "../../text/names";
import { Button } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import * as prose from "../../ui/prose.module.css";
import { type InRoom, send } from "../inRoom";
import { Names } from "./Names";
import { People } from "./People";
import { SeatPicker } from "./SeatPicker";
import { shownSeats } from "./seating";

/** Who of the people at one screen play the next game, and who sit it out. */
export function Family(room: InRoom) {
  const { connection, view, game } = room;
  const t = words();
  const [[renames, setRenames], [picked, pick]] = [useState(false), useState(0)];
  const { seats, sitting_out } = view;
  const resting = sitting_out.map((one) => ({
    ...one,
    name: one.name || t.names.player(one.number),
  }));
  const coming = resting.find(({ number }) => number === picked);
  return (
    <section class={flow.card}>
      <h2>{t.family.title}</h2>
      <People {...room} />
      {resting.length > 0 && (
        <>
          <h3>{t.family.sittingOut}</h3>
          <ul class={lists.list}>
            {resting.map(({ number, name, score }) => (
              <li key={number}>
                <span class={flow.grow}>
                  <bdi>{name}</bdi>
                  <small>{score > 0 && t.result.score(score)}</small>
                </span>
                <Button onClick={() => pick(number)}>
                  {t.family.swapIn}
                  <span class={prose.spoken}>{name}</span>
                </Button>
              </li>
            ))}
          </ul>
          <p class={prose.aside}>{t.family.backLater}</p>
        </>
      )}
      {seats.some(({ mine }) => mine) && (
        <Button onClick={() => setRenames(true)}>{t.lobby.rename}</Button>
      )}
      {renames && <Names {...room} onClose={() => setRenames(false)} />}
      {coming && (
        <SeatPicker
          {...{ view, game }}
          title={t.family.swapInFor(coming.name)}
          names={namesOf(shownSeats(view), false)}
          onPick={(seat) => send(connection, { type: "swap_in", number: coming.number, seat })}
          onClose={() => pick(0)}
        />
      )}
    </section>
  );
}
