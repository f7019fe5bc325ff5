// The one script in index.html. It requests the right language's words while the page's code is
// still arriving. So it is tiny, bundled alone, and not a module, which would wait for the styles.
import { watchLoad } from "./loading";
import { firstLanguage, LANGUAGES, type Language } from "./text/languages";
import * as buttons from "./ui/Button.module.css";
import * as flow from "./ui/flow.module.css";
import * as pages from "./ui/Page.module.css";

/** Filled in by build.mjs: the addresses of main.tsx, of what it imports, and of the words. */
declare const FILES: { main: string; shared: string[]; words: Record<Language, string[]> };

const language = firstLanguage();
/** This script runs in the head, so the other files can arrive or fail before there is a body. */
const root = new Promise<HTMLElement>((resolve) => {
  const parsed = () => resolve(document.getElementById("app") ?? document.body);
  document.addEventListener("readystatechange", parsed, { once: true });
});

async function start(): Promise<void> {
  const main: Promise<typeof import("./main")> = import(FILES.main);
  const others = [...FILES.words[language], ...FILES.shared].map((file) => import(file));
  const [{ run }] = await Promise.all([main, ...others]);
  await run(await root);
}

function element(tag: string, properties: Partial<HTMLElement>, ...children: (Node | string)[]) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function offerRetry(): Promise<void> {
  const { notLoaded, retry } = LANGUAGES[language];
  const button = element(
    "button",
    { className: buttons.button, onclick: () => location.reload() },
    retry,
  );
  button.toggleAttribute("data-primary");
  const card = element(
    "section",
    { className: `${flow.card} ${flow.centred}` },
    element("p", { role: "alert" }, notLoaded),
    button,
  );
  (await root).replaceChildren(element("main", { className: pages.page, lang: language }, card));
}

void watchLoad(start(), offerRetry);
