import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { range } from "../../lists";
import { stored } from "../../stored";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Select, Switch } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as lists from "../../ui/lists.module.css";
import { screenSize } from "../../ui/screenSize";
import type { InRoom } from "../inRoom";

/** Clockwise, as the turns go. Each is a quarter turn from the one before. */
const SIDES = ["bottom", "left", "top", "right"] as const;

const isTablet = computed(() => Math.min(screenSize.value.width, screenSize.value.height) >= 600);
const facingOn = stored<boolean>("facing", false);
/** The side that each person has chosen, by their number, which a rematch does not change. */
const chosenSides = range(6).map((index) => stored<string>(`facing.${index + 1}`, ""));

function isOffered({ view, game }: InRoom): boolean {
  return (
    Boolean(game.table.sideOf) && isTablet.value && view.seats.filter(({ mine }) => mine).length > 1
  );
}

/** An index into `SIDES`. Until they say otherwise, people sit where they did in the first game. */
function sideOf({ view, game }: InRoom, number: number): number {
  const chosen = SIDES.findIndex((side) => side === chosenSides[number - 1]?.value);
  const firstSeat = 1 + view.seats.filter((seat) => seat.number < number).length;
  return chosen >= 0 ? chosen : (game.table.sideOf?.(view.board, firstSeat) ?? 0);
}

/** How far to turn the controls, in degrees, if at all. They stay put while a bot moves. */
export function useFacing(room: InRoom): number | undefined {
  const { view } = room;
  const side = useRef(0);
  if (!facingOn.value || !isOffered(room) || view.turn === null) return undefined;
  const mover = view.seats[view.turn - 1];
  if (mover?.mine && !mover.resigned) side.current = sideOf(room, mover.number);
  return 90 * side.current;
}

export function FacingOptions(room: InRoom) {
  const { view } = room;
  const t = words().table;
  if (!isOffered(room)) return null;
  const sides = SIDES.map((side) => [side as string, t.sides[side]] as const);
  return (
    <>
      <Switch
        label={t.facing}
        help={t.facingHelp}
        value={facingOn.value}
        onChange={(on) => {
          facingOn.value = on;
        }}
      />
      {facingOn.value && (
        <ul class={lists.list}>
          {view.seats.map(({ mine, number }, index) => {
            const [name, chosen] = [seatName(view, index + 1), chosenSides[number - 1]];
            return (
              mine &&
              chosen && (
                <li key={number}>
                  <bdi class={flow.grow}>{name}</bdi>
                  <Select
                    label={t.sideOf(name)}
                    value={SIDES[sideOf(room, number)] ?? ""}
                    options={sides}
                    onChange={(side) => {
                      chosen.value = side;
                    }}
                  />
                </li>
              )
            );
          })}
        </ul>
      )}
    </>
  );
}
