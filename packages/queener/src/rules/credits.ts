import { cleanWords } from '@parlour/play';
import { fault } from './faults.ts';

/** What a link says of a board besides its regions. */
export interface Credits {
  title?: string;
  author?: string;
  /** `#rrggbb` for each region, in the order that the regions are first met in reading. */
  colours?: string[];
}

export const CREDIT_PARAMS = ['title', 'author', 'colours'] as const;

export const MAX_CREDIT_LENGTH = 60;

/** The least relative luminance on which the board's dark ink has a contrast of 4.5 to 1. */
const DARKEST = 0.25;

export const isColour = (text: string): boolean => /^#[\da-f]{6}$/.test(text);

function luminanceOf(channels: number[]): number {
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour, with as much white mixed in as it takes for marks and borders to show on it. */
export function legible(colour: string): string {
  let channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  while (luminanceOf(channels) < DARKEST)
    channels = channels.map((value) => Math.ceil(value + (255 - value) / 50));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Control and direction marks could reorder the page's own words round a name. */
export const tidyCredit = (text: string): string =>
  cleanWords(text)
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu, ' ')
    .trim();

function readName(params: URLSearchParams, name: 'title' | 'author'): Credits {
  const text = tidyCredit(params.get(name) ?? '');
  if (text.length > MAX_CREDIT_LENGTH) throw fault({ code: `long-${name}`, limit: MAX_CREDIT_LENGTH });
  return text ? { [name]: text } : {};
}

function readColours(text: string, size: number): Credits {
  const colours = (text.toLowerCase().match(/[^-,#\s]+/g) ?? []).map((digits) => `#${digits}`);
  if (colours.length === 0) return {};
  if (!colours.every(isColour)) throw fault({ code: 'bad-colours' });
  if (colours.length !== size) throw fault({ code: 'colour-count', count: colours.length, size });
  return { colours: colours.map(legible) };
}

/** The credits in a link to a board of this size, with no key for what it leaves out, or an `InputError`. */
export const readCredits = (params: URLSearchParams, size: number): Credits => ({
  ...readName(params, 'title'),
  ...readName(params, 'author'),
  ...readColours(params.get('colours') ?? '', size),
});

/** Colours come last: a title at the end of a link would lose its own closing marks to a sentence's. */
export const writeCredits = ({ title, author, colours }: Credits): Record<string, string> => ({
  ...(title && { title }),
  ...(author && { author }),
  ...(colours && { colours: colours.map((colour) => colour.slice(1)).join('-') }),
});
