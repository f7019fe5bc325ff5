import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import * as css from "./Fold.module.css";
import * as flow from "./flow.module.css";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** Says what is inside. */
  summary?: ComponentChildren;
  /** Whether it is a card of its own. */
  boxed?: boolean;
  open?: boolean;
  children: ComponentChildren;
}

/** A collapsed section, for what most people never need. */
export function Fold({ title, summary, boxed, open, children }: Props) {
  return (
    <details class={classes(css.fold, boxed && flow.card, boxed && css.boxed)} open={open}>
      <summary>
        <span class={flow.grow}>
          {title}
          {summary && <small>{summary}</small>}
        </span>
        <Icon name="forward" />
      </summary>
      {children}
    </details>
  );
}
