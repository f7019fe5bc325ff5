import { useMemo } from "preact/hooks";
import { type Cell, cellOf, nameOf } from "../../board/cells";
import { coordinates, polyline } from "../../board/layout";
import { useLayout } from "../../board/layoutContext";
import { Label } from "../../board/Marks";
import { Grid } from "./Grid";

export interface Stones {
  size: number;
  black: readonly string[];
  white: readonly string[];
  last?: string | null;
  chain?: readonly string[];
}

/** The second colour has a ring, so the two differ in more than colour. */
export function Stone({
  colour,
  at,
  class: kind = "",
}: {
  colour: number;
  at: Cell;
  class?: string;
}) {
  return (
    <g
      transform={`translate(${coordinates(useLayout().centre(at))})`}
      data-stone={kind ? undefined : nameOf(at)}
    >
      <g class={`stone side-${colour} ${kind}`}>
        <circle class="shade" cx="0.04" cy="0.11" r="0.78" fill="url(#shadow)" />
        <circle r="0.7" />
        {colour === 2 && <circle class="ring" r="0.5" />}
        <circle r="0.7" fill="url(#gloss)" />
      </g>
    </g>
  );
}

interface Props {
  stones: Stones;
  labelled?: boolean;
  /** By cell, the number of the move to write on its stone. */
  numbers?: Map<string, number>;
}

export function HexBoard({ stones, labelled = true, numbers }: Props) {
  const { size, black, white, last, chain = [] } = stones;
  const layout = useLayout();
  const grid = useMemo(() => <Grid size={size} labelled={labelled} />, [size, labelled]);
  const centre = (name: string) => layout.centre(cellOf(name));
  const sideOf = (name: string) => (black.includes(name) ? "side-1" : "side-2");
  const hexagon = (name: string) => layout.hexagon(cellOf(name), 0.97);
  return (
    <g>
      {grid}
      <path class="chain-cells" d={chain.map(hexagon).join("")} />
      {last && <path class="last-cell" d={hexagon(last)} />}
      {[black, white].map((names, index) =>
        names.map((name) => <Stone key={name} colour={index + 1} at={cellOf(name)} />),
      )}
      {last && (
        <g key={last} transform={`translate(${coordinates(centre(last))})`}>
          <circle class="last-ring" r="0.72" />
          {!numbers && <circle class="last-dot" r="0.2" />}
        </g>
      )}
      {chain[0] && (
        <g class={sideOf(chain[0])}>
          <path class="chain casing" pathLength={1} d={polyline(chain.map(centre))} />
          {!numbers && <path class="chain" pathLength={1} d={polyline(chain.map(centre))} />}
        </g>
      )}
      {[...(numbers ?? [])].map(([name, number]) => (
        <g key={name} class={`move-number ${sideOf(name)}`}>
          <Label at={cellOf(name)} text={String(number)} />
        </g>
      ))}
    </g>
  );
}
