import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useBackend } from "../backend";
import { watchLoad } from "../loading";
import { explain } from "../text";
import { language, loadWords, wantedLanguage } from "../text/catalogue";
import { LANGUAGES } from "../text/languages";
import { Button } from "../ui/Button";
import { CardPage } from "../ui/Page";
import { toast } from "../ui/toast";
import { Waiting } from "./Waiting";

/** After an upgrade the old files are gone, so it reloads by itself. Otherwise the user does. */
function NotLoaded() {
  const backend = useBackend();
  const t = LANGUAGES[language.value];

  useEffect(() => {
    const ending = new AbortController();
    void backend.pageStatus().then((status) => {
      if (status === "outdated" && !ending.signal.aborted) location.reload();
    });
    return () => ending.abort();
  }, []);

  // A reload with no connection would leave the browser's own error page.
  async function retry() {
    if ((await backend.pageStatus()) === "unreachable") toast(explain("offline"));
    else location.reload();
  }

  return (
    <CardPage centred title="">
      <p role="alert">{t.notLoaded}</p>
      <Button primary onClick={retry}>
        {t.retry}
      </Button>
    </CardPage>
  );
}

/** A screen whose code is fetched when it is first shown. An `isPart` of one is blank until then. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  isPart = false,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  async function fetchScreen() {
    const screen = await load();
    await Promise.all([language, wantedLanguage].map((one) => loadWords(one.peek())));
    loaded.value = screen;
  }
  return function Lazy(props) {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      if (!loaded.peek()) void watchLoad(fetchScreen(), () => setFailed(true));
    }, []);
    const Screen = loaded.value;
    if (Screen) return <Screen {...props} />;
    if (isPart) return null;
    return failed ? <NotLoaded /> : <Waiting />;
  };
}
