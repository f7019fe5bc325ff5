import { useBackend } from "../../backend";
import { coloursAt, Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { NameInput } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import { attempt } from "../../ui/toast";
import type { InRoom } from "../inRoom";
import { rememberName } from "../setup/plan";

/** Renames the people who play on this device. */
export function Names({ connection, view, game, onClose }: InRoom & { onClose(): void }) {
  const t = words();
  const backend = useBackend();
  const mine = view.seats.flatMap((seat, n) => (seat.mine ? { ...seat, place: n + 1 } : []));
  const isMyOwn = view.online && mine.length === 1;

  async function save(read: (field: string) => string) {
    for (const { number, place, name: before } of mine) {
      const name = read(`name${number}`);
      if (name === before) continue;
      if (isMyOwn) await backend.setMyName(name);
      await connection.send({ type: "rename", seat: place, name });
      if (!view.online) rememberName(number, name);
    }
    onClose();
  }

  return (
    <Dialog title={t.lobby.rename} onClose={onClose}>
      <Form class={buttons.menu} onSubmit={(read) => attempt(save(read))}>
        {mine.map(({ number, place, name }) => (
          <div key={number} class={flow.row}>
            <Tokens game={game} colours={coloursAt(game, view.board, place)} />
            <NameInput
              name={`name${number}`}
              label={isMyOwn ? t.setup.yourName : t.setup.seatName(place)}
              hint={t.names.player(number)}
              initial={name}
              isOneOfMany={mine.length > 1}
            />
          </div>
        ))}
        <Button primary>{t.common.save}</Button>
      </Form>
    </Dialog>
  );
}
