// The page shown while connecting, and after the server has dismissed it.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { currentLanguage, rememberLanguage, unconnectedWords } from "./language";
import { Dots, Welcome } from "./Welcome";

export function Unconnected({ dismissed }: { dismissed: string | null }) {
  const [lang, setLang] = useState(currentLanguage);
  const words = unconnectedWords(lang);
  const other = words.other_language_code;
  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);

  function switchLanguage() {
    rememberLanguage(other);
    // Only the server can say why in the other language.
    if (dismissed) location.reload();
    else setLang(other);
  }

  const language = (
    <Button action="language" label={words.other_language} lang={other} onPress={switchLanguage} />
  );
  return (
    <div class="fg" lang={lang}>
      <div class="fg-app" data-dismissed={dismissed !== null}>
        <Welcome language={language}>
          <div role="alert">
            <h1 class="fg-welcome-reason">{dismissed ?? words.connecting}</h1>
          </div>
          {dismissed ? (
            <Button
              action="again"
              look="primary"
              label={words.again}
              onPress={() => location.reload()}
            />
          ) : (
            <Dots />
          )}
        </Welcome>
      </div>
    </div>
  );
}
