import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "../classes";
import { words } from "../text";
import { IconLink } from "./Button";
import { Delay } from "./Delay";
import * as flow from "./flow.module.css";
import { LanguageButton } from "./LanguageButton";
import * as css from "./Page.module.css";
import { Title } from "./Title";
import { waiting } from "./waiting";

export const PRODUCT = "hexhall";

export function useTitle(title: string): void {
  const count = waiting.value ? `(${waiting.value}) ` : "";
  useEffect(() => {
    document.title = count + (title ? `${title} · ${PRODUCT}` : PRODUCT);
  }, [count, title]);
}

export type WayUp = [address: string, label: string];

interface Props {
  title: string;
  /** Where the back arrow leads, if not home. */
  up?: WayUp;
  children: ComponentChildren;
}

export function Bar({ title, up: [address, label] = ["/", words().common.home], children }: Props) {
  return (
    <header class={css.bar}>
      <IconLink to={address} icon="back" label={label} />
      <Title text={title} />
      {children}
    </header>
  );
}

/** A screen that scrolls, under a bar that leads back. */
export function Page({ tools, children, ...bar }: Props & { tools?: ComponentChildren }) {
  useTitle(bar.title);
  return (
    <main class={css.page}>
      <Bar {...bar}>
        {tools}
        <LanguageButton />
      </Bar>
      <Delay />
      {children}
    </main>
  );
}

/** A page that is one card. */
export function CardPage({ centred, children, ...bar }: Props & { centred?: boolean }) {
  return (
    <Page {...bar}>
      <section class={classes(flow.card, centred && flow.centred)}>{children}</section>
    </Page>
  );
}

/** It stays in sight at the bottom of a page, and holds the page's main button. */
export function Foot({ children }: { children: ComponentChildren }) {
  return <footer class={css.foot}>{children}</footer>;
}
