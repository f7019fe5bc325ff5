import type { GameUi } from "../../games/game";
import { useColourNames } from "../../games/Hues";
import { Tokens } from "../../games/Tokens";
import * as css from "./Named.module.css";

/** A text in which a colour's stone or piece stands before its name, the first time. */
export function Named({ game, text }: { game: GameUi; text: string }) {
  const colours = useColourNames(game.words().colours);
  const parts = text.split(new RegExp(`(${colours.join("|")})`));
  return (
    <>
      {parts.map((part, index) =>
        colours.includes(part) && parts.indexOf(part) === index ? (
          <span key={part} class={css.named}>
            <Tokens game={game} colours={[colours.indexOf(part) + 1]} />
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
