import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "../router";
import { words } from "../text";
import { Delay } from "./Delay";
import { Icon } from "./Icon";
import { LanguageButton } from "./LanguageButton";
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
    <header class="bar">
      <Link to={address} class="icon-button" label={label}>
        <Icon name="back" />
      </Link>
      <Title text={title} />
      {children}
    </header>
  );
}

/** A screen that scrolls, under a bar that leads back. */
export function Page({ tools, children, ...bar }: Props & { tools?: ComponentChildren }) {
  useTitle(bar.title);
  return (
    <main class="page">
      <Bar {...bar}>
        {tools}
        <LanguageButton />
      </Bar>
      <Delay />
      {children}
    </main>
  );
}
