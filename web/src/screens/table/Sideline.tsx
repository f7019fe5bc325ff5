import { useState } from "preact/hooks";
import { useBackend } from "../../backend";
import { classes } from "../../classes";
import { coloursAt, Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import { Unasked } from "../../ui/taps";
import { SeatHelp } from "../devices/SeatHelp";
import { type InRoom, send, useSitAs } from "../inRoom";
import * as css from "./Sideline.module.css";

/** One button, however many bots there are to choose from. */
function TakeOver({ connection, view, game }: InRoom) {
  const t = words();
  const backend = useBackend();
  const sitAs = useSitAs(connection);
  const [open, setOpen] = useState(false);
  const bots = view.seats.flatMap(({ kind, finished }, n) =>
    kind === "bot" && !finished ? n + 1 : [],
  );
  if (!bots.length) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.table.joinIn}</Button>
      {open && (
        <Dialog title={t.table.joinIn} onClose={() => setOpen(false)}>
          <Form class={buttons.menu} onSubmit={(read, seat) => sitAs(Number(seat), read("name"))}>
            <NameInput name="name" label={t.setup.yourName} initial={backend.myName()} />
            {bots.map((seat) => (
              <button key={seat} type="submit" class={buttons.button} value={seat}>
                <Tokens game={game} colours={coloursAt(game, view.board, seat)} />
                {t.table.takeOver(seatName(view, seat))}
              </button>
            ))}
          </Form>
        </Dialog>
      )}
    </>
  );
}

/** In place of the controls, for someone who watches or has no moves left. */
export function Sideline(room: InRoom) {
  const { connection, view } = room;
  const t = words();
  const seated = view.seats.some(({ mine }) => mine);
  const covered = view.seats.some(({ mine, finished }) => mine && !finished);
  const isWatcher = !seated && view.online && !view.group;
  return (
    <Unasked class={css.sideline}>
      <div class={flow.row}>
        <p class={classes(prose.aside, flow.grow)}>
          {covered ? t.table.idle : seated ? t.table.youAreDone : t.table.watching}
        </p>
        {isWatcher && <TakeOver {...room} />}
      </div>
      {isWatcher && <SeatHelp view={view} open={view.seats.some(({ away }) => away)} />}
      {view.can_skip && (
        <Button primary onClick={() => send(connection, { type: "skip" })}>
          {t.table.skip}
        </Button>
      )}
    </Unasked>
  );
}
