import { useBackend } from "../backend";
import { watchLoad } from "../loading";
import { explain } from "../text";
import { language, showLanguage, wantedLanguage } from "../text/catalogue";
import { LANGUAGES, languageAfter, rememberLanguage } from "../text/languages";
import { Button, IconButton } from "./Button";
import { Icon } from "./Icon";
import { toast } from "./toast";

/** A `compact` one is an icon, for a bar whose title needs the room. */
export function LanguageButton({ compact = false }) {
  const backend = useBackend();
  const next = languageAfter(wantedLanguage.value);

  /** A reload opens the page in the remembered language. With no connection, the old one stays. */
  async function recover() {
    const status = await backend.pageStatus();
    if (wantedLanguage.peek() !== next || language.peek() === next) return;
    if (status !== "unreachable") return location.reload();
    wantedLanguage.value = language.peek();
    rememberLanguage(language.peek());
    toast(explain("offline"));
  }

  function change() {
    rememberLanguage(next);
    void watchLoad(showLanguage(next), recover);
  }

  if (compact)
    return <IconButton icon="globe" lang={next} label={LANGUAGES[next].name} onClick={change} />;
  return (
    <Button quiet lang={next} onClick={change}>
      <Icon name="globe" />
      {LANGUAGES[next].name}
    </Button>
  );
}
