// Orca, in each browser, opens each game by its address, reads Help, and wins a first level. In Chromium it goes on to
// the journeys. `npm run listen -- firefox queener` runs a part.
import assert from 'node:assert/strict';
import { serveBuild } from '../scripts/serve.ts';
import { openDesktop } from './desktop.ts';
import { SCRIPTS } from './games.ts';
import { JOURNEYS, type Journey } from './journeys.ts';
import { BROWSERS, openListener, type Listener } from './listener.ts';

const firstBoard =
  (game: string): Journey =>
  async (open) => {
    const { arrival, neighbour, rule, win } = SCRIPTS[game];
    const player = open(`/${game}`);
    const { hear, rest } = player;
    for (const words of [...arrival, /question mark.? Help/]) await hear(words);
    assert.doesNotMatch(await rest(), neighbour, 'Arriving reads one cell, and not its row.');
    await hear(neighbour, 'Right');
    assert.doesNotMatch(await rest(), /image|column \d.*column \d/, 'A cell is said by its name alone.');
    await hear(rule, 'question');
    await rest();
    await hear(/How to play.*heading/, 'h');
    await hear(/\w/, 'Down');
    await hear(neighbour, 'Escape');
    await rest();
    await hear(/\w/, 'Left');
    await rest();
    await win(player);
  };

function chosenFrom<Name extends string>(names: Name[]): Name[] {
  const asked = names.filter((name) => process.argv.includes(name));
  return asked.length > 0 ? asked : names;
}

const site = await serveBuild();
const desktop = await openDesktop().catch(async (error: unknown) => {
  await site.stop();
  throw error;
});
const tally = { passed: 0, failed: 0 };
const stop = (): Promise<unknown> => Promise.all([desktop.close(), site.stop()]);
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void stop().then(() => process.exit(1)));

for (const browser of chosenFrom(Object.keys(BROWSERS) as (keyof typeof BROWSERS)[])) {
  for (const name of chosenFrom([...Object.keys(SCRIPTS), ...Object.keys(JOURNEYS)])) {
    if (name in JOURNEYS && browser !== 'chromium') continue;
    const from = desktop.said().length;
    let player: Listener | undefined;
    const open = (path: string): Listener => (player = openListener(desktop, browser, site.url + path));
    const fault = await (JOURNEYS[name] ?? firstBoard(name))(open, site.url).catch(String);
    player?.close();
    tally[fault ? 'failed' : 'passed']++;
    console.log(`${fault ? 'FAILED' : 'passed'} ${name} in ${browser}${fault ? `: ${fault}` : ''}`);
    if (fault || process.argv.includes('--transcript')) {
      const lines = desktop.said().slice(from);
      console.log(lines.map((line) => line.slice(0, 300)).join(' | '), '\n');
    }
  }
}
await stop();
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
