// Orca, in each browser, opens each game by its address, reads Help, and wins a first level.
// `npm run listen -- firefox queener` runs a part.
import assert from 'node:assert/strict';
import { serveBuild } from '../scripts/serve.ts';
import { openDesktop } from './desktop.ts';
import { SCRIPTS } from './games.ts';
import { BROWSERS, openListener, type Listener } from './listener.ts';

async function play(player: Listener, script: (typeof SCRIPTS)[string]): Promise<void> {
  const { hear, rest } = player;
  for (const words of [...script.arrival, /question mark.? Help/]) await hear(words);
  assert.doesNotMatch(await rest(), script.neighbour, 'Arriving reads one cell, and not its row.');
  await hear(script.neighbour, 'Right');
  await hear(script.rule, 'question');
  assert.match(await rest(), /How to play/);
  await hear(/Undo: U or Control Z/);
  await hear(/How to play.*heading/, 'h');
  await hear(/\w/, 'Down');
  await hear(script.neighbour, 'Escape');
  await rest();
  await hear(/\w/, 'Left');
  await rest();
  await script.win(player);
}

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
  for (const game of chosenFrom(Object.keys(SCRIPTS))) {
    const from = desktop.said().length;
    const player = openListener(desktop, browser, `${site.url}/${game}`);
    const fault = await play(player, SCRIPTS[game]).catch((error: Error) => error.message);
    player.close();
    tally[fault ? 'failed' : 'passed']++;
    console.log(`${fault ? 'FAILED' : 'passed'} ${game} in ${browser}${fault ? `: ${fault}` : ''}`);
    if (fault || process.argv.includes('--transcript'))
      console.log(
        desktop
          .said()
          .slice(from)
          .map((line) => line.slice(0, 300))
          .join(' | '),
        '\n',
      );
  }
}
await stop();
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
