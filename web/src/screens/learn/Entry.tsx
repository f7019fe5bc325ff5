import { marks } from "../../backend/marks";
import { Link } from "../../router";
import { words } from "../../text";
import { Icon } from "../../ui/Icon";

/** A link to a lesson or a puzzle, ticked once it is completed. */
export function Entry({ to, text }: { to: string; text: string }) {
  const done = marks.value.includes(to);
  return (
    <li class={done ? "done" : ""}>
      <Link to={to}>
        <span class="grow">{text}</span>
        {done && <Icon name="check" />}
        {done && <span class="spoken">{words().learn.completed}</span>}
      </Link>
    </li>
  );
}
