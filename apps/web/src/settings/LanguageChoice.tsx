import { t } from '@lingui/core/macro';
import { LANGUAGES } from '@parlour/play/language';
import { playerHere } from '@parlour/play/storage';
import { Alert } from '@parlour/ui';
import { loadWords, pageLanguage } from '@parlour/ui/language';
import { useId, useState, type ReactElement } from 'react';
import { catalogue } from '../catalogue.ts';

/** Buttons and not a list: an arrow key in a list would choose, and choosing loads the page again. */
export function LanguageChoice(): ReactElement {
  const labelId = useId();
  const [problem, setProblem] = useState<string>();

  async function choose(code: string): Promise<void> {
    try {
      await Promise.all(['site', ...catalogue.map(({ id }) => id)].map((part) => loadWords(part, code)));
    } catch {
      return setProblem(t`That language is not stored here yet. Try again with a connection.`);
    }
    try {
      // early.ts reads it before IndexedDB can open.
      localStorage.setItem(`${playerHere().shelf} language`, code);
      location.replace(location.pathname);
    } catch {
      location.replace(`${location.pathname}?lang=${code}`);
    }
  }

  return (
    <details className="col-span-full">
      <summary id={labelId} className="button button-plain">
        <svg aria-hidden="true" viewBox="0 0 24 24" className="size-5 fill-none stroke-current stroke-[1.5]">
          <path d="M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18" />
        </svg>
        {t`Language: ${LANGUAGES[pageLanguage()].name}`}
      </summary>
      <div role="group" aria-labelledby={labelId} className="flex flex-wrap gap-2 py-2">
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <button
            key={code}
            type="button"
            lang={code}
            className={`button ${code === pageLanguage() ? 'button-primary' : 'button-plain'}`}
            aria-pressed={code === pageLanguage()}
            onClick={() => void choose(code)}
          >
            {name}
          </button>
        ))}
      </div>
      {problem && <Alert>{problem}</Alert>}
      <p className="text-sm text-muted">
        {t`All but English are model-translated. To correct one or add another, see docs/languages.md in Parlour’s source.`}
      </p>
    </details>
  );
}
