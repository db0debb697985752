import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';
import { cleanText } from './input.ts';

const TEXT = 'Café\nAB';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('one bad byte spoils one character, and leaves the rest as written', () => {
  expect(decodeText(Buffer.concat([Buffer.from('Zoë '), Buffer.of(0xe9), Buffer.from(' AB')]))).toBe(
    'Zoë \ufffd AB',
  );
});

test('line ends, odd spaces and invisible marks are made plain', () => {
  expect(cleanText('\ufeffa\r\nb\rc\r\r\nd\u00a0e\u200b')).toBe('a\nb\nc\nd e');
});
