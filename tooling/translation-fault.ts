import {
  compileMessage,
  compileMessageOrThrow,
  type CompiledMessage,
} from '@lingui/message-utils/compileMessage';

interface Uses {
  /** Values, tags, and any brace that is only text. */
  shown: Set<string>;
  /** The name and cases of each `plural`, `select` and `selectordinal`. */
  choices: { name: string; kind: string; cases: string[] }[];
}

function usesOf(
  message: CompiledMessage,
  counted = '',
  uses: Uses = { shown: new Set(), choices: [] },
): Uses {
  for (const token of message) {
    if (typeof token === 'string') {
      if (token === '#' && counted) uses.shown.add(counted);
      for (const [tag] of token.matchAll(/<\/?\d+\/?>|[{}]/g)) uses.shown.add(tag);
      continue;
    }
    const [name, kind = '', format] = token;
    if (typeof format !== 'object') {
      uses.shown.add(name);
      continue;
    }
    const cases = Object.entries(format).filter(([key]) => key !== 'offset');
    uses.choices.push({ name, kind, cases: cases.map(([key]) => key) });
    for (const [, inner] of cases) usesOf(inner as CompiledMessage, kind === 'select' ? counted : name, uses);
  }
  return uses;
}

/** The forms that a count on a board can take: "many" in French is for millions. */
function pluralForms(language: string): Set<string> {
  const rules = new Intl.PluralRules(language);
  return new Set(Array.from({ length: 120 }, (_, count) => rules.select(count)));
}

const forms: Record<string, Set<string>> = {};

/** What is wrong with a translation, to follow its English in a sentence. It may choose by any value that it is given. */
export function translationFault(english: string, translation: string, language: string): string | undefined {
  if (!translation) return 'has no translation';
  const source = usesOf(compileMessage(english));
  let own: Uses;
  try {
    own = usesOf(compileMessageOrThrow(translation));
  } catch (error) {
    return `cannot be read: ${(error as Error).message.split('\n')[0]}`;
  }
  const namesIn = ({ shown, choices }: Uses): string[] => [...shown, ...choices.map(({ name }) => name)];
  const unknown = namesIn(own).find((name) => !namesIn(source).includes(name));
  if (unknown) return `has a stray ${unknown}`;
  const lost = [...source.shown].find((name) => !own.shown.has(name));
  if (lost) return `leaves out ${lost}`;
  for (const { name, kind, cases } of own.choices) {
    const needed = kind === 'plural' && language !== 'en' ? (forms[language] ??= pluralForms(language)) : [];
    const absent = [...needed, 'other'].find((form) => !cases.includes(form));
    if (absent) return `has no “${absent}” form for ${name}`;
  }
  return undefined;
}
