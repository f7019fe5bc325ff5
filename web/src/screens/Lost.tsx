import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import { explain, words } from "../text";
import { LinkButton } from "../ui/Button";
import * as flow from "../ui/flow.module.css";
import { Page } from "../ui/Page";

export function Lost({ error, children }: { error: string; children?: ComponentChildren }) {
  return (
    <Page title="">
      <section class={classes(flow.card, flow.centred)}>
        <p role="alert">{explain(error)}</p>
        <LinkButton primary to="/">
          {words().common.home}
        </LinkButton>
        {children}
      </section>
    </Page>
  );
}
