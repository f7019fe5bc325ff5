import { isLocalCode, useBackend } from "../../backend";
import { classes } from "../../classes";
import { go, watchScreen } from "../../router";
import { words } from "../../text";
import { Button } from "../../ui/Button";
import * as notices from "../../ui/notices.module.css";
import { Unasked } from "../../ui/taps";
import { attempt } from "../../ui/toast";
import type { InRoom } from "../inRoom";
import * as css from "./CarryOn.module.css";

/** Whether the server has gone in the middle of a game that this device can play by itself. */
export function useCanCarryOn({ connection, view }: InRoom): boolean {
  const isAway = useBackend().server.value === "away";
  return isAway && Boolean(view.so_far && connection.trouble.value) && !isLocalCode(view.code);
}

/** Offers to go on with the game on this device. It replaces the controls. */
export function CarryOn({ view }: InRoom) {
  const t = words().offline;
  const backend = useBackend();

  async function carryOn() {
    const isStillHere = watchScreen();
    const code = await backend.carryOn(view);
    if (isStillHere()) go(`/r/${code}`, "replaceState");
  }

  return (
    <Unasked class={classes(notices.notice, notices.trouble, css.carryOn)}>
      <p role="alert">{t.offer}</p>
      <Button primary onClick={() => attempt(carryOn())}>
        {t.carryOn}
      </Button>
    </Unasked>
  );
}
