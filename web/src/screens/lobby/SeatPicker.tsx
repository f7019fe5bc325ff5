import { coloursAt, Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Dialog } from "../../ui/Dialog";
import type { InRoom } from "../inRoom";

interface Props extends Omit<InRoom, "connection"> {
  title: string;
  /** By seat. */
  names: string[];
  onPick(seat: number): unknown;
  onClose(): void;
}

/** Asks in whose place someone is to play. */
export function SeatPicker({ view, game, title, names, onPick, onClose }: Props) {
  function pick(seat: number) {
    onClose();
    return onPick(seat);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <div class={buttons.menu}>
        {names.map((name, index) => (
          <Button key={index} onClick={() => pick(index + 1)}>
            <Tokens game={game} colours={coloursAt(game, view.board, index + 1)} />
            {words().newcomers.insteadOf(name)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
