import { i18n } from '@parlour/play/language';
import { expect, test } from 'vitest';
import { cellNumbersIn, daysIn, search } from './search.ts';

const TODAY = '2027-01-06';

test.each([
  ['yesterday', ['2027-01-05']],
  ['yest', ['2027-01-05']],
  ['Sunday', ['2027-01-03']],
  ['25 dec', ['2026-12-25']],
  ['December 25th, 2024', ['2024-12-25']],
  ['6 January', ['2027-01-06']],
  ['7 January', ['2026-01-07']],
  ['2026-03-04', ['2026-03-04']],
  ['25.12.2026', ['2026-12-25']],
  ['٢٥/١٢', ['2026-12-25']],
  ['3/4', ['2026-04-03', '2026-03-04']],
  ['2024-02-29', ['2024-02-29']],
  ['2026-02-29', []],
  ['2027-01-07', []],
  ['2030-01-01', []],
  ['level 5', []],
  ['5', []],
  ['s', []],
])('“%s” means %j', (query, days) => {
  expect(daysIn(query, TODAY).map(({ day }) => day)).toEqual(days);
});

test('the words that are not the date are left to choose the game', () => {
  for (const query of ['queener yesterday', 'Tuesday 5 Jan Queener'])
    expect(daysIn(query, TODAY)).toEqual([{ day: '2027-01-05', rest: 'queener' }]);
});

test('yesterday is in the player’s language', ({ onTestFinished }) => {
  const { locale } = i18n;
  onTestFinished(() => i18n.activate(locale));
  for (const [language, word] of Object.entries({ es: 'ayer', ja: '昨日' })) {
    i18n.loadAndActivate({ locale: language, messages: {} });
    expect(daysIn(word, TODAY)).toEqual([{ day: '2027-01-05', rest: '' }]);
  }
});

test.for([
  ['uk', '25 грудня'],
  ['uk', '25 грудень'],
  ['uk', '25 грудня 2026 р.'],
  ['es', '25 de diciembre'],
  ['de', '25.12.'],
  ['ja', '12月25日'],
])('in %s, “%s” is Christmas Day alone', ([language, query], { onTestFinished }) => {
  const { locale } = i18n;
  onTestFinished(() => i18n.activate(locale));
  i18n.loadAndActivate({ locale: language, messages: {} });
  expect(daysIn(query, TODAY)).toEqual([{ day: '2026-12-25', rest: '' }]);
});

test('a name without spaces is found by a word within it', () => {
  const entries = ['今日のパズル', '設定'].map((label) => ({ label, kind: '' }));
  expect(search(entries, 'パズル')).toEqual([entries[0]]);
});

test.each([
  ['3 5', [3, 5]],
  ['r3c5', [3, 5]],
  ['Row 3, column 5', [3, 5]],
  ['٣، ٥', [3, 5]],
  ['۳ ۵', [3, 5]],
  ['３、５', [3, 5]],
  ['3/5', undefined],
  ['level 3', undefined],
  ['row', undefined],
  ['25.12.', undefined],
])('“%s” is the cell %j', (query, numbers) => {
  expect(cellNumbersIn(query)).toEqual(numbers);
});

test.each([
  ['الإعدادات', 'اعدادات'],
  ['لعبة', 'لعبه'],
  ['ヒント', 'ひんと'],
  ['今日のQueener', 'queener'],
  ['Größe', 'grosse'],
])('%s is found by “%s”', (label, query) => {
  expect(
    search(
      [
        { label, kind: '' },
        { label: 'Menu', kind: '' },
      ],
      query,
    ),
  ).toEqual([{ label, kind: '' }]);
});
