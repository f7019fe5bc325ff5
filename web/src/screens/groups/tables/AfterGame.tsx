import { useCapability } from "../../../backend";
import type { ReservationView, RoomView } from "../../../backend/schema";
import { classes } from "../../../classes";
import { go, watchScreen } from "../../../router";
import { words } from "../../../text";
import { Button, LinkButton } from "../../../ui/Button";
import * as buttons from "../../../ui/Button.module.css";
import { Unasked } from "../../../ui/taps";
import { attempt } from "../../../ui/toast";
import * as outcome from "../../result/Outcome.module.css";

const rotated = <T,>(seats: T[]) => [...seats.slice(1), ...seats.slice(0, 1)];

/** What a group's table offers under its result. */
export function AfterGame({ view, group }: { view: RoomView; group: ReservationView }) {
  const t = words();
  const groups = useCapability("groups");

  /** The same game again, with the first move passed on. */
  async function again() {
    const isStillHere = watchScreen();
    const { recent } = await groups.get(group.code);
    if (!isStillHere()) return;
    const table = recent.find(({ room }) => room === view.code);
    if (!table) return go(`/group/${group.code}`);
    const { board, online, options, turn_seconds, clock, stake, hints, final_seats } = view;
    const { call } = await groups.send(group.code, {
      ...{ type: "play", game: board.game, online, options, turn_seconds, clock, stake, hints },
      after: table.id,
      members: rotated(table.members.map(Number)),
      handicaps: rotated(final_seats.map(({ handicap }) => handicap)),
    });
    if (isStillHere()) go(call.room ? `/r/${call.room}` : `/group/${group.code}`, "replaceState");
  }

  return (
    <Unasked class={classes(buttons.actions, outcome.actions)}>
      <LinkButton to={`/g/${view.game_id}`}>{t.review.title}</LinkButton>
      <LinkButton primary={group.in_event} to={`/group/${group.code}`}>
        {t.groups.standings}
      </LinkButton>
      {!group.in_event && !group.unattended && (
        <Button primary onClick={() => attempt(again())}>
          {t.result.again}
        </Button>
      )}
    </Unasked>
  );
}
