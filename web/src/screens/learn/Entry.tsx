import { marks } from "../../backend/marks";
import { Link } from "../../router";
import { words } from "../../text";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import * as prose from "../../ui/prose.module.css";
import * as css from "./Entry.module.css";

/** A link to a lesson or a puzzle, ticked once it is completed. */
export function Entry({ to, text }: { to: string; text: string }) {
  const done = marks.value.includes(to);
  return (
    <li class={done ? css.done : undefined}>
      <Link to={to}>
        <span class={flow.grow}>{text}</span>
        {done && <Icon name="check" />}
        {done && <span class={prose.spoken}>{words().learn.completed}</span>}
      </Link>
    </li>
  );
}
