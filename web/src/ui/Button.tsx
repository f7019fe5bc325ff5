import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Pressable {
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
}

export function Button(props: Pressable & { primary?: boolean; children: ComponentChildren }) {
  const { primary, onClick, ...rest } = props;
  const kind = primary ? "button primary" : "button";
  return <button type={onClick ? "button" : "submit"} class={kind} onClick={onClick} {...rest} />;
}

export function IconButton({
  icon,
  label,
  ...rest
}: Pressable & { icon: IconName; label: string }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
