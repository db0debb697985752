import { describe, expect, test } from 'vitest';
import * as gemology from '../../../packages/gemology/src/library.ts';
import * as island from '../../../packages/island/src/library.ts';
import * as queener from '../../../packages/queener/src/library.ts';
import * as weathervane from '../../../packages/weathervane/src/library.ts';

const coded = expect.objectContaining({ name: 'InputError', message: expect.stringContaining(' ') });
const junk = [undefined, null, 7, 'text', {}, [], { size: 4 }, { board: {} }];

describe.each(Object.entries({ gemology, island, queener, weathervane }))('%s', (_, library) => {
  test.each(junk.map((value) => [value]))('%j is refused with a code and a sentence', (value) => {
    for (const name of ['readBoard', 'formatBoard', 'solve', 'generate', 'daily'])
      expect(() => library[name](value), name).toThrow(coded);
    expect(library.check(value, [])).toMatchObject({ ok: false, code: expect.any(String) });
  });
});

test('a board that a program put together is read as its text would be', () => {
  expect(weathervane.solve({ start: [7, 6], links: [[1], []], target: 0 }).turns).toEqual([0, 1]);
  expect(() => weathervane.grade({ start: [9], links: [[]], target: 0 })).toThrow('start[0]');
});
