import { useMemo } from "preact/hooks";
import { type Cell, cellOf, nameOf } from "../../board/cells";
import { coordinates, polyline } from "../../board/layout";
import { useLayout } from "../../board/layoutContext";
import { Label } from "../../board/Marks";
import * as drawn from "../../board/Marks.module.css";
import { classes } from "../../classes";
import { Grid } from "./Grid";
import * as css from "./HexBoard.module.css";
import { skin } from "./skin";

/** The stones that have not been played. */
const KINDS = { preview: css.preview, hovered: css.hovered, token: css.token, ghost: drawn.ghost };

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
  kind,
}: {
  colour: number;
  at: Cell;
  kind?: keyof typeof KINDS;
}) {
  return (
    <g
      transform={`translate(${coordinates(useLayout().centre(at))})`}
      data-stone={kind ? undefined : nameOf(at)}
    >
      <g class={classes(css.stone, skin.colour(colour), kind && KINDS[kind])}>
        <circle class={css.shade} cx="0.04" cy="0.11" r="0.78" fill="url(#shadow)" />
        <circle r="0.7" />
        {colour === 2 && <circle class={css.ring} r="0.5" />}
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
  const sideOf = (name: string) => skin.colour(black.includes(name) ? 1 : 2);
  const hexagon = (name: string) => layout.hexagon(cellOf(name), 0.97);
  return (
    <g>
      {grid}
      <path class={css.chainCells} d={chain.map(hexagon).join("")} />
      {last && <path class={css.lastCell} d={hexagon(last)} />}
      {[black, white].map((names, index) =>
        names.map((name) => <Stone key={name} colour={index + 1} at={cellOf(name)} />),
      )}
      {last && (
        <g key={last} transform={`translate(${coordinates(centre(last))})`}>
          <circle class={css.lastRing} r="0.72" />
          {!numbers && <circle class={css.lastDot} r="0.2" />}
        </g>
      )}
      {chain[0] && (
        <g class={sideOf(chain[0])}>
          <path
            class={classes(css.chain, css.casing)}
            pathLength={1}
            d={polyline(chain.map(centre))}
          />
          {!numbers && <path class={css.chain} pathLength={1} d={polyline(chain.map(centre))} />}
        </g>
      )}
      {[...(numbers ?? [])].map(([name, number]) => (
        <g key={name} class={classes(css.moveNumber, sideOf(name))}>
          <Label at={cellOf(name)} text={String(number)} />
        </g>
      ))}
    </g>
  );
}
