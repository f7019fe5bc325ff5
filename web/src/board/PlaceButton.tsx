import { words } from "../text";
import { Button } from "../ui/Button";
import { useNoticed } from "../ui/taps";
import type { Sender } from "./sender";

interface Props {
  sender: Sender;
  /** Whether a move is queued, and no other is being tried in its place. */
  withdraws: boolean;
  /** Left out while there is nothing to place. */
  onPlace?: () => void;
}

/** It takes the place of Place, so it waits until a second tap cannot be meant for that. */
function Withdraw({ sender }: { sender: Sender }) {
  const isNoticed = useNoticed();
  return (
    <Button disabled={!isNoticed || !sender.ready} onClick={sender.withdraw}>
      {words().play.withdraw}
    </Button>
  );
}

/** Plays or queues the preview, or withdraws what is queued. */
export function PlaceButton({ sender, withdraws, onPlace }: Props) {
  if (withdraws) return <Withdraw sender={sender} />;
  return (
    <Button primary disabled={!onPlace || !sender.ready} onClick={() => onPlace?.()}>
      {words().play.place}
    </Button>
  );
}
