import { cellOf, cellsOf } from "./cells";
import { FLAT, POINTY, pair } from "./layout";
import { outline } from "./outline";

const SIGNS: Record<string, string> = {
  winning: "M-.3 0-.08 .24 .32-.24",
  losing: "M-.2-.2 .2 .2M.2-.2-.2 .2",
  target: "M.42 0A.42 .42 0 1 1-.42 0A.42 .42 0 1 1 .42 0",
};

const layoutOf = (game: string) => (game === "hex" ? POINTY : FLAT);

/** Signs on cells, by kind: `winning`, `losing` or `target`. */
export function Marks({ game, cells }: { game: string; cells: Record<string, readonly string[]> }) {
  return (
    <g>
      {Object.entries(cells).map(([kind, names]) =>
        names.map((name) => (
          <path
            key={name}
            class={`sign ${kind}`}
            d={SIGNS[kind]}
            transform={`translate(${pair(layoutOf(game).centre(cellOf(name)))})`}
          />
        )),
      )}
    </g>
  );
}

/** The outline of a move that is not on the board: the one `played` next, or a `better` one. */
export function Outlined(props: { game: string; move: string; kind: "played" | "better" }) {
  const { game, move, kind } = props;
  return <path class={`outlined ${kind}`} d={outline(layoutOf(game), cellsOf(move), 0.12)} />;
}
