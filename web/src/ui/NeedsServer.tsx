import type { ComponentChildren } from "preact";
import { useBackend } from "../backend";
import { words } from "../text";
import * as prose from "./prose.module.css";

type Feature = keyof ReturnType<typeof words>["offline"]["needs"];

/** False on a static site, and on a device that is playing without its server. */
export function useHasServer(): boolean {
  return useBackend().server.value === "there";
}

/**
 * Its children while there is a server, and a line that says why they are missing while it is away.
 * A static site does not speak of what it never has.
 */
export function NeedsServer({ to, children }: { to: Feature; children?: ComponentChildren }) {
  const server = useBackend().server.value;
  const t = words().offline;
  if (server === "there") return <>{children}</>;
  if (server === "none") return null;
  return <p class={prose.aside} data-needs={to}>{`${t.needs[to]} ${t.away}`}</p>;
}
