import { delay } from "../backend/retry";
import { classes } from "../classes";
import { explain, words } from "../text";
import * as notices from "./notices.module.css";
import { useOwnEngines } from "./ownEngines";
import * as prose from "./prose.module.css";

/** Says why an answer is late. It fades in after a second, so that a short wait shows nothing. */
export function Delay() {
  const code = delay.value;
  const { failure, news } = useOwnEngines();
  if (!code) return null;
  const reasons: Record<string, string> = words().delays;
  return (
    <p class={classes(notices.notice, notices.trouble, prose.late)} role="status">
      {code === failure ? news : (reasons[code] ?? explain(code))}
    </p>
  );
}
