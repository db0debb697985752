import { expect, test } from 'vitest';
import { codeIn } from './code.ts';

test.each([
  '7KQ0M1XV',
  ' 7kq0 m1xv\n',
  '7KQO–MlXU',
  '“７ＫＱ０Ｍ１ＸＶ”.',
  'Join us: http://192.168.1.4:4780/room?code=7KQ0M1XV&amp;race=4). See you!',
])('%j is read as its code', (text) => expect(codeIn(text)).toBe('7KQ0M1XV'));

test.each(['', '7KQ0M1X', '7KQ0M1XVV', '7KQ0M1Xé', 'http://a/room?board=7KQ0M1XV'])('%j is no code', (text) =>
  expect(codeIn(text)).toBeUndefined(),
);
