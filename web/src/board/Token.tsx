import { Stone } from "./hex/HexBoard";
import { Picture } from "./Picture";
import { Gem } from "./prism/Gem";

/** The colours that a seat plays. Two people at Prism Hex have two each. */
export function coloursOf(game: string, seat: number, seats: number): number[] {
  return game === "prism" && seats === 2 ? [seat, seat + 2] : [seat];
}

/** A colour's stone or gem, small enough to stand beside a name. */
export function Tokens({ game, colours }: { game: string; colours: readonly number[] }) {
  const radius = game === "hex" ? 0.76 : 0.96;
  const box = { left: -radius, top: -radius, width: 2 * radius, height: 2 * radius };
  return (
    <span class="tokens">
      {colours.map((colour) => (
        <Picture key={colour} box={box}>
          {game === "hex" ? (
            <Stone colour={colour} at={[0, 0]} class="token" />
          ) : (
            <Gem colour={colour} cells={[[0, 0]]} />
          )}
        </Picture>
      ))}
    </span>
  );
}
