import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import * as notices from "../../ui/notices.module.css";
import { Unasked } from "../../ui/taps";
import { isAskedForRematch, useMyRooms } from "../MyRooms";

/** Tells someone who is reviewing that the others in the room have gone on, or would like to. */
export function RoomNews({ code }: { code: string }) {
  const t = words().review;
  const room = useMyRooms().answer?.find((one) => one.code === code && one.online);
  if (!room || (room.phase !== "playing" && !isAskedForRematch(room))) return null;
  return (
    <Unasked class={notices.notice}>
      <p>{room.phase === "playing" ? t.nextGameBegun : t.rematchAsked}</p>
      <LinkButton primary to={`/r/${code}`}>
        {t.join}
      </LinkButton>
    </Unasked>
  );
}
