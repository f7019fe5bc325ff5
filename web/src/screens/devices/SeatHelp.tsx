import type { RoomView } from "../../backend/schema";
import { words } from "../../text";
import * as prose from "../../ui/prose.module.css";

/** For someone whose seat belongs to another browser. With a view, the host can help too. */
export function SeatHelp({ view, open }: { view?: RoomView; open?: boolean }) {
  const t = words().devices;
  return (
    <details class={prose.aside} open={open}>
      <summary>{t.seatAsk}</summary>
      <p>
        {t.seatHelp} {view && t.seatHelpHost}
      </p>
    </details>
  );
}
