import { inputError, isDay } from '@parlour/play';
import { boardFromRows, checkSize, parseBoard, withStars, type Board } from '../board.ts';
import { fault } from '../faults.ts';
import { generate } from '../generator/generate.ts';
import { dailyRequest, starDailyRequest } from '../offered.ts';
import { readPuzzFile, readPuzzLink } from './puzz-link.ts';

/** Mail and chat programs escape parts of an address. Nothing in a board needs more than ASCII. */
const unescaped = (text: string): string =>
  text.replace(/%(0a|[2-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const PUZZ_FILE = /\bpzprv3(?:\.\d)? ?[/\n]([a-z]{1,20}) ?[/\n]/;
const PUZZ_LINK = /(?:^|[?&;])starbattle(?:_edit|_play)?\/([\w/:]*)|\bstarbattle\/((?:\d+\/){3}\w{6,})/g;
const BOARD_LINK = /(?:^|[?&#;])board=((?:\d\*)?[\w.-]*)|"board": ?"((?:\d\*)?\w+(?:-\w+){3,})"/g;
const DAILY_LINK = /\bqueener\/?\?((?:\S{0,200}[&;])?daily=[\w&;=-]{0,200})/g;
const LAYOUT = /\b(\d\d?x\d\.[A-Z]{16,})/gi;

/** Two different links are enough to tell that there is more than one board. */
const MAX_LINKS = 2;

function valuesOf(pattern: RegExp, text: string, gist = (value: string) => value): string[] {
  const values = Array.from(unescaped(text).matchAll(pattern), (match) => gist(match[1] ?? match[2]));
  return [...new Set(values)].slice(0, MAX_LINKS);
}

/** An unpainted cell is written as a full stop, so only those past the last cell are a sentence's. */
function withoutFullStops(boardText: string): string {
  const rows = boardText.split('-').length;
  const length = boardText.indexOf('*') + rows * (rows + 1);
  return /^\.*$/.test(boardText.slice(length)) ? boardText.slice(0, length) : boardText;
}

export const boardTextsInLinks = (text: string): string[] => valuesOf(BOARD_LINK, text).map(withoutFullStops);

function dailyIn(query: string): string {
  const day = /(?:^|[&;])daily=([\d-]*)/.exec(query)?.[1];
  const stars = /(?:^|[&;])stars=(\d+)/.exec(query)?.[1] ?? '1';
  return stars === '1' ? `daily=${day}` : `daily=${day}&stars=${stars}`;
}

/** The query of each daily that is linked, with only what tells one from another. */
export const dailiesInLinks = (text: string): string[] => valuesOf(DAILY_LINK, text, dailyIn);

function dailyBoard(query: string): Board {
  const { daily: day, stars } = Object.fromEntries(new URLSearchParams(query));
  if (!isDay(day)) throw inputError({ code: 'bad-day' });
  if (stars && stars !== '2') throw inputError({ code: 'bad-stars', given: stars, known: ['1', '2'] });
  return generate(stars ? starDailyRequest(day, 2) : dailyRequest(day)).board;
}

/** Lines such as `10x2.AAB…`: the side, the stars and the cells. What follows is about how it was made. */
export const boardsInLayouts = (text: string): Board[] =>
  valuesOf(LAYOUT, text).map((line) => {
    const [size, stars] = line.split(/[x.]/i, 2).map(Number);
    checkSize(size);
    const rows = line.split('.')[1].match(new RegExp(`.{1,${size}}`, 'g')) ?? [];
    return withStars(boardFromRows(rows.map((row) => [...row])), stars);
  });

/** Refuses board text that is sound as far as it goes, as when a message has cut off its link. */
export function checkWhole(text: string): void {
  const boardText = text.replace(/^\d\*/, '');
  const rows = boardText.split('-');
  const width = rows[0].length;
  const isSound = rows.slice(0, -1).every((row) => row.length === width) && /^[A-T.-]*$/.test(boardText);
  if (isSound && rows.length > 1 && width > 3 && boardText.length < width * (width + 1) - 1)
    throw fault({ code: 'cut-short', rows: rows.length, size: width });
}

function linkedBoard(boardText: string): Board {
  if (!boardText.includes('-')) throw fault({ code: 'link-cut-short' });
  checkWhole(boardText);
  if (boardText.includes('.')) throw fault({ code: 'link-unfinished' });
  return parseBoard(boardText);
}

/** The boards in puzz.link's addresses and files. Whatever is wrong with one is wrong with the input. */
export function boardsInPuzzLinks(text: string): Board[] {
  const [, kind, file, , second] = unescaped(text).split(PUZZ_FILE);
  if (!kind) return valuesOf(PUZZ_LINK, text).map(readPuzzLink);
  if (kind !== 'starbattle') throw fault({ code: 'other-puzzle', name: kind });
  return (second ? [file, second] : [file]).map(readPuzzFile);
}

/** The boards in Parlour's links and in the command's JSON: none if the text holds neither. */
export function boardsInLinks(text: string): Board[] {
  const plain = unescaped(text);
  const otherGame =
    /\/(gemology|weathervane|island|fred)\/?\?/.exec(plain) ??
    /\/p(?:\.html)?\?(?!starbattle)([a-z]{1,20})\/\d/.exec(plain);
  if (otherGame) throw fault({ code: 'other-game', name: otherGame[1] });
  const boards = [...boardTextsInLinks(text).map(linkedBoard), ...dailiesInLinks(text).map(dailyBoard)];
  if (boards.length === 0 && /^https?:\S*$/.test(plain)) throw fault({ code: 'link-without-board' });
  return boards;
}
