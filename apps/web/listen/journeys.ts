// What is heard beside the first boards.
import { execFileSync } from 'node:child_process';
import { BUILT_COMMAND } from '../scripts/serve.ts';
import { turnVanes } from './games.ts';
import type { Listener } from './listener.ts';

/** `open` starts the browser on a path of `site`. */
export type Journey = (open: (path: string) => Listener, site: string) => Promise<void>;

/** One turn from won. */
const VANE = { game: 'weathervane', board: '{"start":[7],"links":[[]],"target":0}' };

export const JOURNEYS: Record<string, Journey> = {
  async spanish(open) {
    const player = open('/weathervane?lang=es');
    await player.hear(/Primera brisa/);
    await player.rest();
    await turnVanes(player, /alineada/, /Todas alineadas.*bajo par/);
  },

  async guide(open) {
    const { hear } = open('/queener?guide');
    let keys: string[] = [];
    for (let step = 1; ; step++) {
      const [, key] = await hear(RegExp(`Step ${step} of .*?Press (\\w+)\\.|Enter starts the game`), ...keys);
      if (!key) break;
      keys = [key === 'Enter' ? 'Return' : key.toLowerCase()];
    }
    await hear(/Garden Gate/, 'Return');
  },

  async editor(open) {
    const { hear, rest } = open('/weathervane/editor');
    await hear(/Vane 1, north/);
    await rest();
    await hear(/Vane 1 starts north-east.*Solvable/i, 'Return');
    await hear(/Vane 4 is added/i, 'a');
  },

  async pack(open) {
    const input = JSON.stringify({
      title: 'Breezes',
      puzzles: [VANE, { game: 'gemology', board: 'RE-ER-RE', swaps: 3 }],
    });
    const { hear, rest } = open(
      String(execFileSync(process.execPath, [BUILT_COMMAND, 'pack'], { input })).trim(),
    );
    await hear(/Breezes/);
    await rest();
    await hear(/Start/, 'Tab');
    await hear(/Vane 1, north-west/, 'Return');
    await rest();
    await hear(/All on the wind/, 'Return');
    await hear(/Row 8, column 1, ruby/, 'n');
  },

  async race(open, site) {
    async function post(path: string, body: object, token = ''): Promise<Record<string, string>> {
      const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
      return (
        await fetch(`${site}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
      ).json();
    }
    const { token } = await post('/players', { name: 'Host' });
    const { code } = await post('/rooms', { name: 'Class' }, token);
    const { hear, rest } = open(`/room?code=${code}`);
    await hear(/Join a room/);
    await rest();
    await hear(/Your name/, 'Tab');
    await rest();
    await hear(/Class/, 'a', 'Return');
    await rest();
    await post(`/rooms/${code}/races`, VANE, token);
    await hear(/Vane 1, north-west/);
    await rest();
    await hear(/You came 1st/, 'Return');
  },
};
