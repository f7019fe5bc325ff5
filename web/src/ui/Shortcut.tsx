import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import { Link } from "../router";
import * as flow from "./flow.module.css";
import * as css from "./Shortcut.module.css";

interface Props {
  to: string;
  title: string;
  pitch: string;
  /** Its picture. */
  children: ComponentChildren;
}

/** A card that leads to a screen. It stands in a `.shortcuts`. */
export function ShortcutCard({ to, title, pitch, children }: Props) {
  return (
    <Link to={to} class={flow.card}>
      {children}
      <h2>{title}</h2>
      <small>{pitch}</small>
    </Link>
  );
}

export function Shortcuts(props: { class?: string; children: ComponentChildren }) {
  return <nav class={classes(css.shortcuts, props.class)}>{props.children}</nav>;
}
