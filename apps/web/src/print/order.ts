import { listOf } from '@parlour/play';
import type { Paper } from '@parlour/ui';

export const MOST_PUZZLES = 100;
export const LONGEST_SEED = 100;
export const PER_PAGE = [1, 2, 3, 4, 5, 6];
export const PAPER_SIZES = { a4: 'A4', letter: 'Letter' };

export type Generator = NonNullable<Paper['game']['endless']>;

/** What to print. The names are the address's. */
export interface Order {
  size: number;
  difficulty: string;
  /** Empty for the plain one. */
  style: string;
  count: number;
  seed: string;
  per: number;
  paper: string;
}

export const sizesOf = ({ sizes }: Generator): number[] =>
  Array.from({ length: Math.max(...sizes) - sizes[0] + 1 }, (_, at) => sizes[0] + at);

export const quoted = (text: string): string => `“${text.slice(0, 40)}”`;

/** What is missing takes its default. So does what is wrong, for the form's sake, and it is named. */
export function readOrder(
  params: URLSearchParams,
  generator: Generator,
  defaultSeed: string,
): { order: Order; problems: string[] } {
  const problems: string[] = [];
  const given = (name: string): string => params.get(name)?.trim() ?? '';

  function number(name: string, label: string, [least, most]: number[], usual: number): number {
    const text = given(name);
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    if (text) problems.push(`${label} must be a whole number from ${least} to ${most}, not ${quoted(text)}.`);
    return usual;
  }

  function word(name: string, known: readonly string[], usual: string): string {
    const text = given(name);
    if (known.includes(text.toLowerCase())) return text.toLowerCase();
    if (text) problems.push(`The ${name} must be ${listOf(known, 'or')}, not ${quoted(text)}.`);
    return usual;
  }

  const { initial, sizes } = generator;
  const size = number('size', 'The size', [sizes[0], Math.max(...sizes)], initial.size);
  const style = word('style', ['plain', ...(generator.stylesFor?.(size) ?? [])], 'plain');
  const seed = params.get('seed') || defaultSeed;
  if (seed.length > LONGEST_SEED) problems.push(`The seed is over ${LONGEST_SEED} characters.`);
  const order = {
    size,
    difficulty: word('difficulty', generator.difficultiesFor(size), initial.difficulty),
    style: style === 'plain' ? '' : style,
    count: number('count', 'The count', [1, MOST_PUZZLES], 6),
    seed: seed.slice(0, LONGEST_SEED),
    per: number('per', 'Puzzles a page', [1, PER_PAGE.length], 6),
    paper: word('paper', Object.keys(PAPER_SIZES), 'a4'),
  };
  return { order, problems };
}
