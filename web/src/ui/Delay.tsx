import { delay } from "../backend/retry";
import { classes } from "../classes";
import { explain, words } from "../text";
import * as notices from "./notices.module.css";
import * as prose from "./prose.module.css";

/** Says why an answer is late. It fades in after a second, so that a short wait shows nothing. */
export function Delay() {
  const code = delay.value;
  // A screen that waits for the engines says so itself, where it covers nothing.
  if (!code || code === "engines") return null;
  const reasons: Record<string, string> = words().delays;
  return (
    <p class={classes(notices.notice, notices.trouble, prose.late)} role="status">
      {reasons[code] ?? explain(code)}
    </p>
  );
}
