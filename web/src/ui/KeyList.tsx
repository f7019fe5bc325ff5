import { words } from "../text";
import { usesKeys } from "./input";
import * as css from "./KeyList.module.css";

/** The keyboard's shortcuts. The list starts open for someone who has used the keyboard. */
export function KeyList({ keys }: { keys: [keys: string, meaning: string][] }) {
  return (
    <details class={css.keys} open={usesKeys.peek()}>
      <summary>{words().howTo.keys}</summary>
      <dl>
        {keys.map(([names, meaning]) => (
          <div key={names}>
            <dt>
              <kbd>{names}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
