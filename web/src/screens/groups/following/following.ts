import { signal } from "@preact/signals";
import type { Backend } from "../../../backend";
import { withRetries } from "../../../backend/retry";
import type { Redirect } from "../../../backend/schema";
import { path } from "../../../router";
import { recallInTab, rememberInTab } from "../../../storage";
import { words } from "../../../text";
import type { WayUp } from "../../../ui/Page";
import { attempt } from "../../../ui/toast";

/** The group whose redirects this tab follows. The tab's storage keeps it through a reload. */
interface Following {
  code: string;
  /** The last redirect that the tab has dealt with. */
  heeded?: Redirect;
}

export const following = signal(recallInTab<Following>("following"));

function keep(next: Following | null): void {
  following.value = next;
  rememberInTab("following", next);
}

/** A tab follows the group that it last opened. */
export function follow(code: string | null): void {
  if (code !== (following.peek()?.code ?? null)) keep(code ? { code } : null);
}

/** The address of the last of the group's rooms that this tab has shown. */
export const lastTable = signal("");

export function noteFollowed(code: string, heeded: Redirect): void {
  keep({ code, heeded });
}

export function addressOf(code: string, { room, address }: Redirect): string {
  return room ? `/r/${room}` : (address ?? `/group/${code}`);
}

export function wayTo(code: string): WayUp {
  return [`/group/${code}`, words().groups.back];
}

/** The task that the group has set, if this screen is it. */
export function taskHere(): { code: string; task: number } | undefined {
  const { code, heeded } = following.value ?? {};
  const task = heeded?.address === path.value && heeded.task;
  return code && task ? { code, task } : undefined;
}

export function wayBackFromTask(): WayUp | undefined {
  const here = taskHere();
  return here && wayTo(here.code);
}

/** If this screen is the group's task, reports it finished. Retries go on after it is left. */
export async function finishTask(backend: Backend): Promise<boolean> {
  const here = taskHere();
  if (!here) return false;
  const tell = () => backend.groups.send(here.code, { type: "finish_task", task: here.task });
  return attempt(withRetries(new AbortController().signal, tell));
}
