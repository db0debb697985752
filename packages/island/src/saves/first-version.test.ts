import { expect, test } from 'vitest';
import { FIRST_LANDING } from '../content/scenarios.ts';
import { describeNews } from '../ui/words/game.ts';
import { messageIn } from './first-version.ts';

test.each([
  ['starved of logs', 'Sheep farm 12 is starved of logs.', 'trouble'],
  ['hungry for fish', 'House 1 is hungry for fish.', 'trouble'],
  ['unreachable', 'House 1 is unreachable.', 'trouble'],
  ['leaving', 'People are leaving House 3 for want of cloth.', 'leaving'],
  ['milestone 2', '20 of 50 people have settled.', 'milestone'],
  ['walled', 'A walled-in carrier climbed home, and dropped 1 plank.', 'walled'],
  ['walled', 'A walled-in carrier climbed home, and dropped nothing.', 'walled'],
  ['urgent', 'You are in debt, and bankrupt in 90 seconds unless tax outgrows upkeep.', 'debt'],
  ['urgent', 'Victory! 51 people in 4:07, against a par of 4:00: a silver medal.', 'won'],
  ['urgent', 'Game Over. The settlement is bankrupt.', 'lost'],
])('a stored sentence about %s becomes the fact that it told', (subject, text, code) => {
  const [message] = messageIn({ id: 4, tick: 9, subject, text });
  expect(message).toEqual({ id: 4, tick: 9, news: expect.objectContaining({ code }) });
  expect(describeNews(FIRST_LANDING, message.news)).toBe(text);
});
