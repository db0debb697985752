import { isDay, type Day } from './calendar.ts';
import { inputError } from './input.ts';
import type { Seed } from './random.ts';

/** What is asked of a generator, but for the seed. Without a style it is the plain one. */
export interface Kind {
  size: number;
  difficulty: string;
  style?: string;
  /** How many pieces each row, column and region holds. Left out, one. */
  stars?: number;
}

/** Without a difficulty, the game chooses. */
export interface Request extends Omit<Kind, 'difficulty'> {
  difficulty?: string;
  seed: Seed;
}

/** A request as it comes from outside. */
export type Asked = Omit<Request, 'size' | 'stars'> & { size?: number | string; stars?: number | string };

export type Range = readonly [least: number, most: number];

/** What a game's generator can be asked. Every form, flag and check is drawn from this. */
export interface Options<Setup = unknown> {
  sizes: Range;
  /** The sizes that forms list, where not all of them. */
  listed?: readonly number[];
  difficulties: readonly string[];
  /** Besides the plain one, each with the sizes that it has. */
  styles?: Record<string, Range>;
  /** Besides one, each number of stars with the sizes that it has. They are all plain. */
  stars?: Record<number, Range>;
  /** What a form starts on. */
  usual: Kind;
  /** What to follow a puzzle with that was not itself generated. */
  like(setup: Setup): Kind;
  /** Everyone gets the same on one date, so what this gives for a past day must never change. */
  daily?(day: Day): Request;
  /** The same, for each number of `stars`. */
  starDaily?(day: Day, stars: number): Request;
}

const isWithin = (value: number, [least, most]: Range): boolean => value >= least && value <= most;

export const wholeRange = ([least, most]: Range): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

export const starsAt = ({ stars = {} }: Options, size: number): number[] =>
  Object.keys(stars)
    .map(Number)
    .filter((count) => isWithin(size, stars[count]));

export const stylesAt = ({ styles = {} }: Options, size: number): string[] =>
  Object.keys(styles).filter((style) => isWithin(size, styles[style]));

/** Checks what a flag, a link or a program asks for. Names may be in any case. */
export function checkOptions(
  { sizes, difficulties, styles = {}, stars: starred = {}, usual }: Options,
  asked: Asked,
): Request {
  if (!['string', 'number'].includes(typeof asked.seed)) throw inputError({ code: 'bad-seed' });
  const given = String(asked.size ?? usual.size);
  const size = Number(given);
  if (!/^\d+$/.test(given) || !isWithin(size, sizes)) throw inputError({ code: 'bad-size', given, sizes });

  function among(
    code: 'bad-difficulty' | 'bad-style' | 'bad-stars',
    known: readonly string[],
    name?: string | number,
  ): string | undefined {
    const plain = name === undefined ? name : String(name).toLowerCase();
    if (plain === undefined || known.includes(plain)) return plain;
    throw inputError({ code, given: String(name), known });
  }
  const difficulty = among('bad-difficulty', difficulties, asked.difficulty);
  const style = among('bad-style', ['plain', ...Object.keys(styles)], asked.style);
  const stars = Number(among('bad-stars', ['1', ...Object.keys(starred)], asked.stars) ?? 1);
  if (stars > 1) {
    among('bad-style', ['plain'], style);
    if (!isWithin(size, starred[stars]))
      throw inputError({ code: 'stars-size', stars, size, sizes: starred[stars] });
    return { size, difficulty, stars, seed: asked.seed };
  }
  if (!style || style === 'plain') return { size, difficulty, seed: asked.seed };
  if (!isWithin(size, styles[style]))
    throw inputError({ code: 'style-size', style, size, sizes: styles[style] });
  return { size, difficulty, style, seed: asked.seed };
}

export function dailyRequest(
  { daily, starDaily, stars: starred = {} }: Options,
  day: Day,
  stars?: number,
): Request {
  if (!daily || !isDay(day)) throw inputError({ code: 'bad-day' });
  if (stars === undefined || stars === 1) return daily(day);
  if (starDaily && stars in starred) return starDaily(day, stars);
  throw inputError({ code: 'bad-stars', given: String(stars), known: ['1', ...Object.keys(starred)] });
}

/** The stars that a daily's link asks for, if more than one. What is not a number is left to be refused. */
export function starsAsked(params: URLSearchParams): number | undefined {
  const stars = params.get('stars') ?? '1';
  return stars === '1' ? undefined : Number(stars) || -1;
}

/** The seeds of a batch. The first is the seed itself, and so gives the board that Levels makes from it. */
export const seedAt = (seed: string, index: number): string => (index === 0 ? seed : `${seed}/${index}`);
