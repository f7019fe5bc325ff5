import { useBackend } from "../../backend";
import type { Course, Syllabus } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import type { WayUp } from "../../ui/Page";

/** It does not change while a page is open, so it is asked for until it has come once. */
let known: Syllabus | undefined;

export function useSyllabus(): Syllabus | undefined {
  const backend = useBackend();
  const answer = useAnswer(async () => known ?? backend.syllabus(), backend.server.value);
  known ??= answer;
  return known;
}

export function useCourse(game: GameUi): Course | undefined {
  return useSyllabus()?.courses[game.name];
}

export const lessonAddress = (game: GameUi, name: string) => `/learn/${game.name}/${name}`;

export const wayToLearn = (game: GameUi): WayUp => [`/learn/${game.name}`, words().learn.title];
