import { language, languages, setLanguage, t } from "../texts";
import { toast } from "./Toasts";

const ownName = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag);

export function LanguageChoice() {
  return (
    <select
      aria-label={t("page.language")}
      value={language.value}
      onChange={(event) =>
        setLanguage(event.currentTarget.value).catch(() => toast(t("page.load-failed")))
      }
    >
      {languages.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {ownName(tag)}
        </option>
      ))}
    </select>
  );
}
