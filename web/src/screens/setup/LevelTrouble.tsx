import { useEffect, useRef } from "preact/hooks";
import { EnginesTrouble } from "../../ui/ownEngines";
import * as css from "./Setup.module.css";

/** Says why the strong bots cannot play. It comes into sight, clear of the foot, as it appears. */
export function LevelTrouble() {
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => void line.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={line} class={css.trouble}>
      <EnginesTrouble />
    </div>
  );
}
