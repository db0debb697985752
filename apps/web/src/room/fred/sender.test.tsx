import { CallError } from '@parlour/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { createSender } from './sender.ts';

afterEach(() => vi.useRealTimers());

function senderFailing(...failures) {
  const posted = [];
  const post = async (step, move) => {
    posted.push([step, move]);
    if (failures.length > 0) throw failures.shift();
  };
  const sender = createSender();
  return { posted, send: (seen, move) => sender.send(seen, (step) => post(step, move)) };
}

test('an unanswered press is repeated with its step, before those that follow it', async () => {
  vi.useFakeTimers();
  const { posted, send } = senderFailing(new CallError());
  const answers = Promise.all([send(4, 2), send(4, 0)]);
  await vi.runAllTimersAsync();
  expect(await answers).toEqual([undefined, undefined]);
  expect(posted).toEqual([
    [4, 2],
    [4, 2],
    [5, 0],
  ]);
});

test('a refusal is told once, and takes with it the presses made ahead of the game', async () => {
  const { posted, send } = senderFailing(
    new CallError({ code: 'out-of-turn', game: 'fred' }, 409, 'It is not your turn.'),
  );
  expect(await Promise.all([send(4, 2), send(4, 0)])).toEqual(['It is not your turn.', undefined]);
  await send(4, 1);
  expect(posted).toEqual([
    [4, 2],
    [4, 1],
  ]);
});
