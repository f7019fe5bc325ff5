import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface Pressable {
  disabled?: boolean;
  /** Without it, the button submits its form. Until a promise from it settles, presses do nothing. */
  onClick?: () => unknown;
  /** Whether it is meant to be tapped quickly again and again. */
  repeats?: boolean;
}

function usePress({ disabled, onClick, repeats }: Pressable) {
  const busy = useRef(false);
  async function press() {
    if (busy.current) return;
    busy.current = true;
    try {
      await onClick?.();
    } finally {
      busy.current = false;
    }
  }
  return { disabled, onClick: press, "data-repeats": repeats };
}

export function Button(props: Pressable & { primary?: boolean; children: ComponentChildren }) {
  const kind = props.primary ? "button primary" : "button";
  return (
    <button type={props.onClick ? "button" : "submit"} class={kind} {...usePress(props)}>
      {props.children}
    </button>
  );
}

interface IconButtonProps extends Pressable {
  icon: IconName;
  label: string;
  /** Given for a button that switches something on and off. */
  pressed?: boolean;
  lang?: string;
  children?: ComponentChildren;
}

export function IconButton(props: IconButtonProps) {
  const { icon, label } = props;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-pressed={props.pressed}
      title={label}
      lang={props.lang}
      {...usePress(props)}
    >
      <Icon name={icon} />
      {props.children}
    </button>
  );
}
