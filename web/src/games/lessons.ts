import type { GameName, GameUi, LessonText } from "./game";
import { lessonWords as hex } from "./hex/lessons/words";
import { lessonWords as prism } from "./prism/lessons/words";

/** Only screens that load late may import this. */
const LESSONS: Record<GameName, () => Record<string, LessonText>> = { hex, prism };

export const lessonText = ({ name }: GameUi, lesson: string) => LESSONS[name]()[lesson];

export const lessonTitle = (game: GameUi, lesson: string) =>
  lessonText(game, lesson)?.[0] ?? lesson;
