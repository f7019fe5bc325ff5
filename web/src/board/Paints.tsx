import * as prose from "../ui/prose.module.css";

/** Light and shade that go over any colour, as `fill="url(#gloss)"`. The page holds one copy. */
export function Paints() {
  return (
    <svg class={prose.spoken} aria-hidden="true">
      <defs id="paints">
        <radialGradient id="gloss" cx="0.36" cy="0.28" r="0.78">
          <stop offset="0" stop-color="#fff" stop-opacity="0.62" />
          <stop offset="0.22" stop-color="#fff" stop-opacity="0.2" />
          <stop offset="0.55" stop-color="#fff" stop-opacity="0" />
          <stop offset="0.56" stop-color="#100420" stop-opacity="0" />
          <stop offset="1" stop-color="#100420" stop-opacity="0.42" />
        </radialGradient>
        <radialGradient id="shadow">
          <stop offset="0.7" stop-color="#140a00" stop-opacity="0.5" />
          <stop offset="1" stop-color="#140a00" stop-opacity="0" />
        </radialGradient>
        <linearGradient id="sheen" x2="0.6" y2="1">
          <stop offset="0" stop-color="#fff" stop-opacity="0.2" />
          <stop offset="0.5" stop-color="#fff" stop-opacity="0" />
          <stop offset="0.51" stop-color="#100420" stop-opacity="0" />
          <stop offset="1" stop-color="#100420" stop-opacity="0.12" />
        </linearGradient>
      </defs>
    </svg>
  );
}
