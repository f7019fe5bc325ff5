import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isSite, root } from "./place";

/** A static host has only the one file, so there a screen's address stands after a `#`. */
const hrefOf = (address: string) => (isSite ? `#${address}` : address);

/** The address of the screen that is showing. */
export function current(): Pick<URL, "pathname" | "search" | "hash"> {
  return isSite ? new URL(`${location.origin}/${location.hash.replace(/^#\/?/, "")}`) : location;
}

export const path = signal(current().pathname);
export const hash = signal(current().hash);

// A dialog adds a history entry, the cover, so that Back closes the dialog and stays on the screen.
// When the dialog closes in another way its cover stays, and Back then skips the entry beneath.
const [COVER, BENEATH] = ["cover", "beneath"];
/** Marks an entry that lies straight over the home page's. */
const OVER_HOME = "over home";
/** How to close each open dialog, the topmost last. */
const closers: (() => void)[] = [];

let here = { state: history.state, address: location.href };
let previousPath = "";
let screensShown = 0;

function arrived(): void {
  here = { state: history.state, address: location.href };
  if (current().pathname !== path.peek()) {
    previousPath = path.peek();
    screensShown++;
  }
  path.value = current().pathname;
  hash.value = current().hash;
}

function cover(): void {
  if (history.state === COVER) return;
  history.replaceState(BENEATH, "");
  history.pushState(COVER, "");
  arrived();
}

addEventListener("popstate", () => {
  if (here.state === COVER && history.state === BENEATH && current().pathname === path.peek()) {
    history.replaceState(BENEATH, "", here.address);
    const close = closers.pop();
    if (close) close();
    else history.back();
    if (closers.length) cover();
  }
  arrived();
});

/** Makes Back call `close`, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  cover();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

export function go(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  const isOverHome = how === "pushState" ? path.peek() === "/" : history.state === OVER_HOME;
  history[how](isOverHome ? OVER_HOME : null, "", hrefOf(address));
  arrived();
  scrollTo(0, 0);
}

/** Goes to a screen from which Back leads home, whichever screen is showing now. */
export function goOverHome(address: string): void {
  if (history.state !== OVER_HOME) {
    if (path.peek() !== "/") history.pushState(null, "", hrefOf("/"));
    history.pushState(OVER_HOME, "", hrefOf(address));
  }
  go(address, "replaceState");
}

/**
 * Gives a test that holds until the present screen is left, and not again on a return to it.
 * Whatever navigates after a wait asks it first, so that a late answer pulls nobody away.
 */
export function watchScreen(): () => boolean {
  const visit = screensShown;
  return () => screensShown === visit;
}

/** Changes the address of the screen that is showing. */
export function readdress(address: string): void {
  history.replaceState(history.state, "", hrefOf(address));
  arrived();
}

// Safari throws once a page has changed its address 100 times in 30 seconds.
const WINDOW_MS = 30_000;
const PROMPT_CHANGES = 50;
const SLOW_MS = 800;

let changedAt: number[] = [];
let timer = 0;

/** Sets values in the address's query, or with null takes them out. It may be called very often. */
export function keepInAddress(values: Record<string, string | null>): void {
  const isStillHere = watchScreen();
  function change() {
    const query = new URLSearchParams(current().search);
    for (const [name, value] of Object.entries(values))
      value === null ? query.delete(name) : query.set(name, value);
    changedAt.push(performance.now());
    if (isStillHere()) readdress(`${path.peek()}?${query}`);
  }
  clearTimeout(timer);
  changedAt = changedAt.filter((time) => time > performance.now() - WINDOW_MS);
  if (changedAt.length < PROMPT_CHANGES) change();
  else timer = setTimeout(change, SLOW_MS);
}

/** The path of the screen that was showing before this one, or "". */
export function cameFrom(): string {
  return previousPath;
}

/** A screen's address in full, as this browser reaches it. */
export function absolute(address: string): string {
  return new URL(hrefOf(address), root).href;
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
    <a href={hrefOf(to)} aria-label={label} title={label} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
