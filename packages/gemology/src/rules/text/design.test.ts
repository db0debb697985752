import { explained } from '@parlour/play/words';
import { InputError, linkQuery, readingsOf } from '@parlour/play';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatBoard, parseBoard } from '../board.ts';
import { settledBoards } from '../testing/boards.ts';
import { readDesign, tableOfLink, writeDesign } from './design.ts';
import { explain } from '../../words/faults.ts';

const board = '.OO.-DODD';

describe('readDesign', () => {
  it.each([
    '.OO.-DODD',
    '\ufeff.oo.\r\n\r\ndodd\r\n',
    '.OO.\rDODD',
    '  . O O .\n  D O D D  ',
    ',O,O,\nD,O,D,D',
    ';;;;\n;;O;O;;\n;D;O;D;D;',
    '\tO\tO\t\nD\tO\tD\tD',
    '"","O","O",""\n"D","O","D","D"',
    '|   | O | O |   |\n|---|---|---|---|\n| D | O | D | D |',
    '.OO. / DODD',
    '.OO. DODD',
    '.OO.–DODD',
    '_OO_\nDODD',
    '```text\n.OO.\nDODD\n```',
    'A,B,C,D\n,O,O,\nD,O,D,D',
    'empty opal opal empty\nDiamond opal diamond diamond',
    '[[null,"O","O",null],["D","O","D","D"]]',
    "['.OO.', 'DODD']",
    '{"board":".OO.-DODD","status":"solved","swaps":[[1,0,1,1]]}',
    '```json\n// saved\n{"board":".OO.-DODD"}\n```',
    'board: .OO.-DODD',
    '.OO.\nDODD\n\nHave fun!',
    'https://example.org/gemology?board=.OO.-DODD',
    'Try https://example.org/gemology?board=.OO.-DODD.',
    '(https://example.org/gemology?board=.OO.-DODD)!',
    '[/gemology?board=.OO.-DODD](/gemology?board=.OO.-DODD), please',
    'Title: \u2800\u202e\n.OO.-DODD',
  ])('reads %j', (text) => {
    expect(readDesign(text)).toEqual({ board });
  });

  it.each([
    ['Title: Landslip\nSwaps: 2\n.OO.\nDODD', 'Landslip'],
    ['# Landslip\n\n.OO.\nDODD\n\n2 swaps', 'Landslip'],
    ['Rose\nallowance = 2\n.OO.\nDODD', 'Rose'],
    ['Desert\nswaps 2\n.oo.\ndodd', 'Desert'],
    ['MY FIRST TABLE\nswaps: 2\n.OO.-DODD', 'MY FIRST TABLE'],
    ['Moves like Jagger\nswaps: 2\n.OO.-DODD', 'Moves like Jagger'],
    ['title,"One, Two",,\nswaps,2,,\n,O,O,\nD,O,D,D', 'One, Two'],
    ['宝石\nSwaps: 2\n.OO.\nDODD', '宝石'],
    ['{"title":"Hall","board":".OO.-DODD","swaps":"2"}', 'Hall'],
    ['{"Name":"Hall","Board":".OO.-DODD","allowance":2,"swaps":[[1,0,1,1]]}', 'Hall'],
    ['Title: Sent\n/gemology?board=.OO.-DODD&amp;swaps=2!', 'Sent'],
    ['Title: A\u2069\u202eb\nSwaps: 2\n.OO.-DODD', 'Ab'],
    ['Try it (https://example.org/gemology?title=A+b&board=.OO.-DODD&swaps=2).', 'A b'],
  ])('reads the title and allowance of %j', (text, title) => {
    expect(readDesign(text)).toEqual({ title, board, swaps: 2 });
  });

  it.each([
    [' \n', 'nothing to read'],
    ['Why, my pal!', 'No board found'],
    ['.XO.\nDODD', '"X" at row 1, column 2 is not a gem'],
    ['.OO.\nDOXD', '"X" at row 2, column 3 is not a gem'],
    ['RE-EX-RE', '"X" at row 2, column 2 is not a gem'],
    ['OO\nDODD', 'Row 2 has 4 slots but row 1 has 2'],
    ['RE\nER\nREX', '"X" at row 3'],
    ['RERERERERERER', 'at most 12 wide'],
    ['RE\n'.repeat(13), 'at most 12 rows'],
    ['RE-ER-RE\nTS-ST-TS', '2 boards'],
    ['RE-ER-RE\nTST-STS', '2 boards'],
    ['Swaps: 0\nRE-ER-RE', 'from 1 to 200'],
    ['Swaps: 2.5\nRE-ER-RE', 'whole number'],
    ['/gemology?board=RE-ER-RE&swaps=many', 'whole number'],
    [',O,O,,note\nD,O,D,D,x', 'is not a gem'],
    ['{"board":"RE-ER-RE",}', 'not valid JSON'],
    ['{"rows":3}', 'no "board"'],
    ['RE\nER\nRE\nXY', '"X" at row 4'],
    ['XY\nRE\nER\nRE', '"X" at row 1'],
    ['RE\nER\nRE\nrer', 'Row 4 has 3 slots'],
    ['R,E\nE,R\nR,E\nx,y,z', '"x" at row 4'],
    ['x,y,R\nR,E\nE,R\nR,E', '"x" at row 1'],
    ['#OO#\nDODD', '"#" at row 1'],
    ['Swaps: 2\nRE-ER-RE\nSwaps: 3', 'two allowances, 2 and 3'],
    ['Swaps: 2\n/gemology?board=RE-ER-RE&swaps=3', 'two allowances'],
    ['Title: A\nTitle: B\nRE-ER-RE', 'two titles'],
    ['{"board":"RE-ER-RE","limit":1}', 'no field "limit"'],
    ['{"board":"RE-ER-RE","swaps":true}', 'whole number'],
    ['{"board":"RE-ER-RE","swaps":[3]}', 'whole number'],
    ['/gemology?board=RE-ER-RE /gemology?board=TS-ST-TS', '2 links'],
    ['/gemology?board=RE-ER-RE&Swaps=1', 'not “Swaps”'],
    ['/gemology?board=RE-ER-R', 'cut short'],
    ['/gemology?board=RE-ER-RE&swaps=', 'cut short'],
    ['/gemology?board=RE-ER-RE&swa', 'cut short'],
    ['R'.repeat(5000), 'too long'],
    ['R'.repeat(1_000_001), 'over 1 MB'],
  ])('names the cause of refusal %#', (text, cause) => {
    expect(() => readDesign(text)).toThrow(InputError);
    expect(() => explained(explain, () => readDesign(text))).toThrow(cause);
  });

  it('reads back what writeDesign wrote', () => {
    const titles = fc.oneof(
      fc.stringMatching(/^[!-~]([ -~]{0,20}[!-~])?$/).filter((title) => !title.includes('  ')),
      fc.constantFrom('RE-ER-RE', 'Swaps: 3', '?board=RE', '"Étoile";;'),
    );
    const designs = fc.record(
      {
        title: titles,
        board: settledBoards(12, 7).map(formatBoard),
        swaps: fc.integer({ min: 1, max: 200 }),
      },
      { requiredKeys: ['board'] },
    );
    fc.assert(
      fc.property(designs, (design) => {
        expect(readDesign(writeDesign(design))).toEqual(design);
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  it('gives a board or a named refusal for mangled text', () => {
    const samples = fc.constantFrom(
      'Title: A\nSwaps: 2\n.OO.\nDODD',
      '/gemology?board=RE-ER-RE&swaps=1',
      '{"board":[["R","E"],["E","R"]],"swaps":2}',
      ',O,O,\nD,O,D,D',
    );
    const edits = fc.array(
      fc.tuple(
        fc.nat(45),
        fc.nat(6),
        fc.string({ unit: fc.constantFrom(...'Rr.-,\n\t "[]{}%=&0ß💎\0'), maxLength: 4 }),
      ),
    );
    const outcomeOf = (text) => {
      try {
        return parseBoard(readDesign(text).board).length > 0;
      } catch (error) {
        return error instanceof InputError && /^.+\.$/.test(explain(error.fact));
      }
    };
    fc.assert(
      fc.property(samples, edits, (sample, changes) => {
        const text = changes.reduce(
          (old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut),
          sample,
        );
        expect(outcomeOf(text)).toBe(true);
      }),
      { seed: 4, numRuns: 1500 },
    );
  });
});

it('a pasted link that was cut is refused, though what is left would be a table', () => {
  const link = `https://parlour.test/gemology?${linkQuery({ board: 'RE-ER-RE', swaps: '12' })}`;
  expect(readDesign(`Try ${link}…`)).toEqual({ board: 'RE-ER-RE', swaps: 12 });
  expect(() => readDesign(link.slice(0, -1))).toThrow('damaged-link');
  expect(() => tableOfLink(readingsOf('?board=RE-ER-RE&swaps=1…')[0])).toThrow('damaged-link');
});
