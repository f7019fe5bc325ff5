import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../backend/schema";
import { coloursAt, Tokens } from "../../games/Tokens";
import { stored } from "../../stored";
import { words } from "../../text";
import { seatName } from "../../text/names";
import { Button, IconButton } from "../../ui/Button";
import { useChanged } from "../../ui/change";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { sound } from "../../ui/sound";
import { type InRoom, send } from "../inRoom";
import * as css from "./Reactions.module.css";

type Kind = NonNullable<SeatView["reaction"]>["kind"];

const SHOWN_MS = 3000;
const reactionsOn = stored<boolean>("reactions", true);

export function ReactionsSwitch() {
  return (
    <Switch
      label={words().reactions.show}
      value={reactionsOn.value}
      onChange={(on) => {
        reactionsOn.value = on;
      }}
    />
  );
}

export function ReactButton({ connection }: InRoom) {
  const t = words().reactions;
  const [open, setOpen] = useState(false);
  function react(reaction: Kind) {
    setOpen(false);
    return send(connection, { type: "react", reaction });
  }
  return (
    <>
      <IconButton icon="hello" label={t.title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <div class={css.choices}>
            {(Object.keys(t.kinds) as Kind[]).map((kind) => (
              <Button key={kind} onClick={() => react(kind)}>
                <Icon name={kind} />
                {t.kinds[kind]}
              </Button>
            ))}
          </div>
          <ReactionsSwitch />
        </Dialog>
      )}
    </>
  );
}

/** A seat's reaction, for a moment. One that was made before I came is not shown. */
function Bubble({ view, game, seat }: InRoom & { seat: number }) {
  const { reaction, mine } = view.seats[seat - 1] ?? {};
  const [shown, setShown] = useState<typeof reaction>(null);
  useChanged(reaction?.id, () => {
    if (!reaction || !(mine || reactionsOn.peek())) return;
    setShown(reaction);
    sound("reaction");
  });
  useEffect(() => {
    const timer = setTimeout(() => setShown(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <p key={shown.id} class={css.reaction} style={{ zIndex: shown.id }}>
      <Tokens game={game} colours={coloursAt(game, view.board, seat)} />
      <bdi>{seatName(view, seat)}</bdi>
      <Icon name={shown.kind} />
      <strong>{words().reactions.kinds[shown.kind]}</strong>
    </p>
  );
}

export function Reactions(room: InRoom) {
  return (
    <div class={css.reactions} aria-live="polite">
      {room.view.seats.map(({ number }, index) => (
        <Bubble key={number} {...room} seat={index + 1} />
      ))}
    </div>
  );
}
