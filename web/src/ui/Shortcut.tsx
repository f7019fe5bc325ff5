import type { ComponentChildren } from "preact";
import { Link } from "../router";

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
    <Link to={to} class="card">
      {children}
      <h2>{title}</h2>
      <small>{pitch}</small>
    </Link>
  );
}
