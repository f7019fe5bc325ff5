import { delay } from "../backend/retry";
import { classes } from "../classes";
import { explain, words } from "../text";
import * as flow from "../ui/flow.module.css";
import { useOwnEngines } from "../ui/ownEngines";
import { Page, type WayUp } from "../ui/Page";
import * as prose from "../ui/prose.module.css";

/** A placeholder whose message fades in after a second, so that a short wait shows none. */
export function Waiting({ trouble, up }: { trouble?: string | null; up?: WayUp }) {
  const { starting, news } = useOwnEngines();
  const isForEngines = delay.value === "engines";
  return (
    <Page title="" up={up}>
      {(!delay.value || isForEngines) && (
        <p class={classes(flow.card, flow.centred, prose.late)} role="status">
          {trouble
            ? explain(trouble)
            : ((isForEngines ? news : starting) ?? words().common.connecting)}
        </p>
      )}
    </Page>
  );
}
