import { cellOf, cellsOf } from "./cells";
import { coordinates } from "./layout";
import { useLayout } from "./layoutContext";
import { outline } from "./outline";

const SIGNS: Record<string, string> = {
  winning: "M-.3 0-.08 .24 .32-.24",
  losing: "M-.2-.2 .2 .2M.2-.2-.2 .2",
  target: "M.42 0A.42 .42 0 1 1-.42 0A.42 .42 0 1 1 .42 0",
};

/** Signs on cells, by kind: `winning`, `losing` or `target`. */
export function Marks({ cells }: { cells: Record<string, readonly string[]> }) {
  const layout = useLayout();
  return (
    <g>
      {Object.entries(cells).map(([kind, names]) =>
        names.map((name) => (
          <path
            key={name}
            class={`sign ${kind}`}
            d={SIGNS[kind]}
            transform={`translate(${coordinates(layout.centre(cellOf(name)))})`}
          />
        )),
      )}
    </g>
  );
}

type Outline = "played" | "better" | "estimated" | "doomed";

/** The outline of a move: the one played, a better one, a guess at that, or one that an undo would take. */
export function Outlined({ move, kind }: { move: string; kind: Outline }) {
  return <path class={`outlined ${kind}`} d={outline(useLayout(), cellsOf(move), 0.12)} />;
}
