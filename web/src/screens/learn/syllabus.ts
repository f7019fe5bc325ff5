import type { Course } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { lasting } from "../../ui/answer";
import type { WayUp } from "../../ui/Page";

export const useSyllabus = lasting((backend) => backend.call("syllabus", {}));

export function useCourse(game: GameUi): Course | undefined {
  return useSyllabus()?.courses[game.name];
}

export const lessonsOf = (course?: Course) =>
  course?.chapters.flatMap(({ lessons }) => lessons) ?? [];

export const lessonAddress = (game: GameUi, name: string) => `/learn/${game.name}/${name}`;

export const wayToLearn = (game: GameUi): WayUp => [`/learn/${game.name}`, words().learn.title];
