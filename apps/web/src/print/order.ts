import { t } from '@lingui/core/macro';
import { checkOptions, type Kind, type Options } from '@parlour/play';
import { causeOf, listOf, quoted, westernDigits } from '@parlour/play/words';

export const MOST_PUZZLES = 100;
export const LONGEST_SEED = 100;
export const MOST_A_PAGE = 6;
export const PAPER_SIZES = { a4: 'A4', letter: t`Letter` };

/** What to print. The names are the address's. */
export interface Order extends Kind {
  count: number;
  seed: string;
  per: number;
  paper: string;
}

/** What is missing takes its default. So does what is wrong, for the form's sake, and it is named. */
export function readOrder(
  params: URLSearchParams,
  options: Options,
  defaultSeed: string,
): { order: Order; problems: string[] } {
  const problems: string[] = [];
  const given = (name: string): string | undefined => params.get(name)?.trim() || undefined;
  const seed = params.get('seed') || defaultSeed;

  let kind: Kind = { size: options.usual.size, difficulty: options.usual.difficulty };
  for (const field of ['size', 'stars', 'style', 'difficulty'] as const) {
    try {
      const { [field]: value = kind[field] } = checkOptions(options, {
        ...kind,
        [field]: given(field),
        seed,
      });
      kind = { ...kind, [field]: value };
    } catch (error) {
      problems.push(String(causeOf(error)));
    }
  }

  function number(name: string, most: number, refusal: (text: string) => string): number {
    const text = westernDigits(given(name) ?? String(MOST_A_PAGE));
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    problems.push(refusal(quoted(text)));
    return MOST_A_PAGE;
  }
  const count = number(
    'count',
    MOST_PUZZLES,
    (text) => t`The count must be a whole number from 1 to ${MOST_PUZZLES}, not ${text}.`,
  );
  const per = number(
    'per',
    MOST_A_PAGE,
    (text) => t`Puzzles a page must be a whole number from 1 to ${MOST_A_PAGE}, not ${text}.`,
  );

  const papers = Object.keys(PAPER_SIZES);
  const asked = given('paper') ?? papers[0];
  const paper = papers.find((name) => name === asked.toLowerCase());
  if (!paper) problems.push(t`The paper must be ${listOf(papers, 'or')}, not ${quoted(asked)}.`);
  if (seed.length > LONGEST_SEED) problems.push(t`The seed is over ${LONGEST_SEED} characters.`);
  return {
    order: { ...kind, count, seed: seed.slice(0, LONGEST_SEED), per, paper: paper ?? papers[0] },
    problems,
  };
}
