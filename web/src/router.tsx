import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function go(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", address);
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** A screen's address in full, as this browser reaches it. */
export function absolute(address: string): string {
  return location.origin + address;
}

interface Props {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link({ to, label, children, ...rest }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  return (
    <a href={to} aria-label={label} title={label} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
