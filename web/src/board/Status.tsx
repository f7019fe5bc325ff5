import type { ComponentChildren } from "preact";
import { classes } from "../classes";
import * as prose from "../ui/prose.module.css";
import type { PlayProps } from "./play";
import * as css from "./Status.module.css";

interface Props extends Pick<PlayProps<unknown>, "asks" | "clock"> {
  refused?: boolean;
  /** Whether the message is about an earlier position. */
  past?: boolean;
  /** Whether the message is about the last seconds of my turn. */
  urgent?: boolean;
  /** Whether a short phone moves a group of `views` down, beside the next row. */
  tight?: boolean;
  /** Whether a sideways screen gives the message a line of its own, under a clock. */
  narrow?: boolean;
  /** Buttons that change how the board is seen. */
  views: ComponentChildren;
  children: ComponentChildren;
}

/** The top of the panel under a board: requests that await an answer, then the status line. */
export function Status(props: Props) {
  const { asks, clock, refused, past, urgent, tight, narrow, views, children } = props;
  return (
    <>
      {asks}
      <div class={classes(css.status, tight && css.tight, narrow && css.narrow)}>
        {clock}
        <p
          class={classes(css.message, refused && prose.refused, (past || urgent) && css.stressed)}
          role="status"
        >
          {children}
        </p>
        <div class={css.views}>{views}</div>
      </div>
    </>
  );
}
