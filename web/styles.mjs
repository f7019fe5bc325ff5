// How the stylesheets combine. docs/architecture.md gives the rules.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";

/** The folders of `src`. A later one's rules beat an earlier one's, whatever the selectors. */
const LAYERS = ["style", "ui", "board", "screens", "games"];

/** An esbuild plugin that puts each sheet in its folder's cascade layer. */
export const layered = {
  name: "layered",
  setup({ initialOptions, onLoad }) {
    initialOptions.banner = { css: `@layer ${LAYERS};` };
    onLoad({ filter: /\.css$/ }, ({ path }) => {
      const [folder] = relative("src", path).split(sep);
      if (!LAYERS.includes(folder)) throw new Error(`${path} is in no layer`);
      return {
        contents: `@layer ${folder} { ${readFileSync(path, "utf8")} }`,
        loader: path.endsWith(".module.css") ? "local-css" : "css",
      };
    });
  },
};
