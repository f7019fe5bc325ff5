import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import * as css from "./Badge.module.css";

export function Badge({ hollow, children }: { hollow?: boolean; children: ComponentChildren }) {
  return <em class={classes(css.badge, hollow && css.hollow)}>{children}</em>;
}
