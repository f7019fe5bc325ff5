import { useLayoutEffect, useRef } from "preact/hooks";
import * as prose from "./prose.module.css";

/** A title that would have to shrink further than this is left to screen readers. */
const LEAST_SCALE = 0.62;

/** A bar's title. It keeps to one line, by shrinking into the room that the buttons leave. */
export function Title({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const [room, line] = [heading.current, heading.current?.querySelector("span")];
    if (!room || !line) return;
    const watch = new ResizeObserver(() => {
      line.className = line.style.fontSize = "";
      const scale = room.clientWidth / line.offsetWidth;
      if (scale < LEAST_SCALE) line.className = prose.spoken ?? "";
      else if (scale < 1) line.style.fontSize = `${Math.floor(97 * scale)}%`;
    });
    watch.observe(room);
    return () => watch.disconnect();
  }, [text]);
  return (
    <h1 ref={heading}>
      <span>{text}</span>
    </h1>
  );
}
