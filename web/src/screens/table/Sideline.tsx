import { useBackend } from "../../backend";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import { Unasked } from "../../ui/taps";
import { SeatHelp } from "../devices/SeatHelp";
import { type InRoom, send, useSitAs } from "../inRoom";

/** In place of the controls, for someone who watches or has no moves left. */
export function Sideline({ connection, view }: InRoom) {
  const t = words();
  const backend = useBackend();
  const sitAs = useSitAs(connection);
  const seated = view.seats.some(({ mine }) => mine);
  const covered = view.seats.some(({ mine, finished }) => mine && !finished);
  const bots = view.seats.flatMap(({ kind, finished }, n) =>
    kind === "bot" && !finished ? n + 1 : [],
  );
  return (
    <Unasked class="sideline">
      <p class="aside">{covered ? t.table.idle : seated ? t.table.youAreDone : t.table.watching}</p>
      {!seated && view.online && bots.length > 0 && (
        <Form class="actions" onSubmit={(read, seat) => sitAs(Number(seat), read("name"))}>
          <NameInput name="name" label={t.setup.yourName} initial={backend.myName()} />
          {bots.map((seat) => (
            <button key={seat} type="submit" class="button" value={seat}>
              {t.table.takeOver(seatName(view, seat))}
            </button>
          ))}
        </Form>
      )}
      {!seated && view.online && (
        <SeatHelp view={view} open={view.seats.some(({ away }) => away)} />
      )}
      {view.can_skip && (
        <Button primary onClick={() => send(connection, { type: "skip" })}>
          {t.table.skip}
        </Button>
      )}
    </Unasked>
  );
}
