import type { GroupCommand, GroupConnection, Groups } from "..";
import type { GroupView, WallFrame } from "../schema";
import { FeedSocket } from "./FeedSocket";
import { api, ifKnown, token, withToken } from "./guest";
import { blob, request, withQuery } from "./http";

class GroupSocket extends FeedSocket<GroupView> implements GroupConnection {
  constructor(private readonly code: string) {
    super(`groups/${code}/socket`);
  }

  async send(command: GroupCommand): Promise<void> {
    this.accept(await groups.send(this.code, command));
  }
}

/** After its first frame, the socket sends only the boards that have changed. */
class WallSocket extends FeedSocket<WallFrame> {
  protected override accept({ boards }: WallFrame, isFirst = false): void {
    const known = isFirst ? [] : (this.view.peek()?.boards ?? []);
    const latest = new Map([...known, ...boards].map((one) => [one.table, one]));
    super.accept({ boards: [...latest.values()] });
  }
}

export const groups: Groups = {
  create: async (name) => (await api<GroupView>("POST", "groups", { name })).code,
  mine: () => ifKnown("GET", "groups", []),
  get: (code) => api("GET", `groups/${code}`),
  send: (code, command) => api("POST", `groups/${code}/commands`, command),
  connect: (code) => new GroupSocket(code),
  redirects: (code) => new FeedSocket(`groups/${code}/socket?feed=call`),
  wall: (code) => new WallSocket(`groups/${code}/socket?feed=boards`),
  invitation: (code) => api("GET", `groups/${code}/invitation`),
  events: (code) => api("GET", `groups/${code}/events`),
  member: (code, id) => api("GET", `groups/${code}/members/${id}`),
  classList: (text, columns) => api("POST", "groups/class-list", { text, columns }),
  results(code, query) {
    const route = withQuery(`groups/${code}/results.csv`, query);
    return withToken(token, (used) => blob(request("GET", route, undefined, used)));
  },
  delete: (code) => api("DELETE", `groups/${code}`),
};
