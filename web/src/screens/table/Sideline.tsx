import { myName } from "../../net/guest";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Button } from "../../ui/Button";
import { Form, NameInput } from "../../ui/fields";
import { type InRoom, order, sitAs } from "../session";

/** In place of the controls, for someone who watches or has no moves left. */
export function Sideline({ line, view }: InRoom) {
  const t = words();
  const seated = view.seats.some(({ mine }) => mine);
  const covered = view.seats.some(({ mine, finished }) => mine && !finished);
  const bots = view.seats.flatMap(({ kind, finished }, n) =>
    kind === "bot" && !finished ? n + 1 : [],
  );
  return (
    <div class="sideline">
      <p class="aside">{covered ? t.table.idle : seated ? t.table.youAreDone : t.table.watching}</p>
      {!seated && view.online && bots.length > 0 && (
        <Form class="actions" onSubmit={(read, seat) => sitAs(line, Number(seat), read("name"))}>
          <NameInput name="name" label={t.setup.yourName} initial={myName.peek()} />
          {bots.map((seat) => (
            <button key={seat} type="submit" class="button" value={seat}>
              {t.table.takeOver(seatName(view, seat))}
            </button>
          ))}
        </Form>
      )}
      {view.can_skip && (
        <Button primary onClick={() => order(line, { type: "skip" })}>
          {t.table.skip}
        </Button>
      )}
    </div>
  );
}
