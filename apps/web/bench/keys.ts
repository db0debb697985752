import { formatMs, report, spreadOf } from '@parlour/play/bench';
import type { Page } from '@playwright/test';
import { bareField, largestBoards, type Subject } from './boards.ts';
import { keyToPaint } from './latency.ts';
import type { Stage } from './stage.ts';

const SLOWDOWN = 4;

const WARM_UP = 40;
const PRESSES = 120;

interface Timings {
  fullSpeed: number[];
  slowed: number[];
}

/** A refused key is cheap, and would flatter the game. */
async function checkMoves(page: Page, { name, keys, says }: Subject): Promise<void> {
  if (!says) return;
  const heard: string[] = [];
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(300);
    heard.push((await page.locator('.game-message [role=status]').textContent()) ?? '');
  }
  if (!says.test(heard.join(' ')))
    throw new Error(`${name}: the keys no longer make their moves. They said: ${heard.join(' | ')}`);
}

function time({ site, inNewPage }: Stage, subject: Subject): Promise<Timings> {
  return inNewPage(async (page) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await subject.open(page, site);
    await keyToPaint(page, subject.keys, WARM_UP);
    const fullSpeed = await keyToPaint(page, subject.keys, PRESSES);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const slowed = await keyToPaint(page, subject.keys, PRESSES);
    await checkMoves(page, subject);
    return { fullSpeed, slowed };
  });
}

function describe({ fullSpeed, slowed }: Timings): string {
  const [slow, fast] = [slowed, fullSpeed].map((times) => {
    const { median, p95 } = spreadOf(times);
    return `p95 ${formatMs(p95)}, median ${formatMs(median)}`;
  });
  return `${slow}; at full speed ${fast}`;
}

export async function keys(stage: Stage): Promise<void> {
  // The floor is taken on both sides of the boards, as a machine's speed drifts.
  const before = await time(stage, bareField);
  const boards: Timings[] = [];
  for (const board of largestBoards) boards.push(await time(stage, board));
  const after = await time(stage, bareField);
  const floor = {
    fullSpeed: [...before.fullSpeed, ...after.fullSpeed],
    slowed: [...before.slowed, ...after.slowed],
  };
  console.log(`${bareField.name}, key to paint ${SLOWDOWN}× slower: ${describe(floor)}`);
  for (const [at, timings] of boards.entries()) {
    const ratio = spreadOf(timings.slowed).p95 / spreadOf(floor.slowed).p95;
    report(
      `${largestBoards[at].name}, p95 against the bare field’s`,
      `${ratio.toFixed(2)} times (${describe(timings)})`,
    );
  }
}
