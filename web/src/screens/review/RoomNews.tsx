import { Link } from "../../router";
import { words } from "../../text";
import { Unasked } from "../../ui/taps";
import { isAskedForRematch, useMyRooms } from "../MyRooms";

/** Tells someone who is reviewing that the others in the room have gone on, or would like to. */
export function RoomNews({ code }: { code: string }) {
  const t = words().review;
  const room = useMyRooms().answer?.find((one) => one.code === code && one.online);
  if (!room || (room.phase !== "playing" && !isAskedForRematch(room))) return null;
  return (
    <Unasked class="notice">
      <p>{room.phase === "playing" ? t.nextGameBegun : t.rematchAsked}</p>
      <Link to={`/r/${code}`} class="button primary">
        {t.join}
      </Link>
    </Unasked>
  );
}
