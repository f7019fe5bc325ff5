import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../classes";
import { Link } from "../router";
import * as css from "./Button.module.css";
import { Icon, type IconName } from "./Icon";

interface Pressable {
  disabled?: boolean;
  /** Without it, the button submits its form. Until a promise from it settles, presses do nothing. */
  onClick?: () => unknown;
  /** Whether it is meant to be tapped quickly again and again. */
  repeats?: boolean;
  /** Given for a button that switches something on and off. */
  pressed?: boolean;
}

function usePress({ disabled, onClick, repeats, pressed }: Pressable) {
  const busy = useRef(false);
  async function press({ currentTarget }: { currentTarget: Element }) {
    if (busy.current) return;
    busy.current = currentTarget.toggleAttribute("data-waiting", true);
    try {
      await onClick?.();
    } finally {
      busy.current = currentTarget.toggleAttribute("data-waiting", false);
    }
  }
  return { disabled, onClick: press, "data-repeats": repeats, "aria-pressed": pressed };
}

interface Face {
  primary?: boolean;
  /** Without a border, for what is seldom wanted. */
  quiet?: boolean;
  children: ComponentChildren;
}

function face({ primary, quiet, children }: Face) {
  const kind = classes(css.button, quiet && css.quiet);
  return { class: kind, "data-primary": primary || undefined, children };
}

export function Button(props: Pressable & Face & { lang?: string }) {
  const type = props.onClick ? "button" : "submit";
  return <button type={type} lang={props.lang} {...face(props)} {...usePress(props)} />;
}

export function LinkButton({ to, label, ...props }: Face & { to: string; label?: string }) {
  return <Link {...{ to, label }} {...face(props)} />;
}

/** A download link, which does nothing until it has an `address`. */
export function SaveButton({
  address,
  name,
  ...props
}: Face & { address?: string; name?: string }) {
  return <a href={address} download={name ?? true} aria-disabled={!address} {...face(props)} />;
}

export function FileButton(props: {
  onFile(file: File): Promise<unknown>;
  children: ComponentChildren;
}) {
  async function chosen(input: HTMLInputElement) {
    if (input.files?.[0]) await props.onFile(input.files[0]);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  }
  return (
    <label class={classes(css.button, css.file)}>
      {props.children}
      <input type="file" onChange={(event) => chosen(event.currentTarget)} />
    </label>
  );
}

export function IconLink({ icon, ...link }: { to: string; icon: IconName; label: string }) {
  return (
    <Link {...link} class={css.iconButton}>
      <Icon name={icon} />
    </Link>
  );
}

interface IconButtonProps extends Pressable {
  icon: IconName;
  label: string;

  lang?: string;
  children?: ComponentChildren;
}

export function IconButton(props: IconButtonProps) {
  const { icon, label } = props;
  return (
    <button
      type="button"
      class={css.iconButton}
      aria-label={label}
      title={label}
      lang={props.lang}
      {...usePress(props)}
    >
      <Icon name={icon} />
      {props.children}
    </button>
  );
}
