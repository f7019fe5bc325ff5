import type { ComponentChildren } from "preact";
import type { PlayProps } from "./play";

interface Props extends Pick<PlayProps<unknown>, "asks" | "clock"> {
  refused?: boolean;
  /** Buttons that change how the board is seen. */
  views: ComponentChildren;
  children: ComponentChildren;
}

/** What stands first under a board: anything that awaits an answer, and then the status line. */
export function Status({ asks, clock, refused, views, children }: Props) {
  return (
    <>
      {asks}
      <div class="message-row">
        {clock}
        <p class={refused ? "message refused" : "message"} role="status">
          {children}
        </p>
        <div class="views">{views}</div>
      </div>
    </>
  );
}
