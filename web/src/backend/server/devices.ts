import type { DeviceLinks } from "..";
import type { Guest, NewGuest } from "../schema";
import { api, become, ifKnown, me } from "./guest";
import { json, request } from "./http";
import { mergeProgress } from "./progress";

export const devices: DeviceLinks = {
  list: () => ifKnown("GET", "guests/me/devices", { linked: 0, this_one: false, open_link: false }),
  newLink: () => api("POST", "guests/me/device-link"),
  cancelLink: () => api("DELETE", "guests/me/device-link"),
  unlinkAll: () => api("DELETE", "guests/me/devices"),
  async preview(key) {
    const owner = await json<Guest>(request("POST", "devices/preview", { key }));
    return { name: owner.name ?? "", isMe: owner.id === (await me())?.id };
  },
  accept: async (key) => become(await json<NewGuest>(request("POST", "devices", { key }))),
  mergeProgress,
};
