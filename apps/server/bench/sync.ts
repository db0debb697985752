import { createRandom } from '@parlour/play';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import type { Synced } from '@parlour/protocol/schemas/devices';
import { call } from './call.ts';
import { onServers, scaled, SETTINGS, type Rig } from './servers.ts';

const PLAYERS = scaled(10_000);
/** What a player brings to their first sync. */
const RECORDS = 10;
const RECORD_BYTES = 1000;
const AT_ONCE = 40;

interface Player {
  token: string;
  cursor: string;
}

/** Has every player do `work` once, forty at a time. */
async function measure(name: string, rig: Rig, work: (index: number) => Promise<unknown>): Promise<void> {
  const order = createRandom(name).shuffled(Array.from({ length: PLAYERS }, (_, index) => index));
  const times: number[] = [];
  const [start, used] = [performance.now(), rig.meter()];
  async function lane(): Promise<void> {
    for (let index; (index = order.pop()) !== undefined;) {
      const before = performance.now();
      await work(index);
      times.push(performance.now() - before);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  const rate = Math.round((1000 * PLAYERS) / (performance.now() - start));
  report(name, `${rate} a second, p95 ${formatMs(spreadOf(times).p95)}; ${used()}`);
}

const entry = (key: number, edition: number): object => ({
  key: `game:${key}`,
  versions: [{ seen: { device: edition }, text: String(edition).repeat(RECORD_BYTES) }],
});

for (const setting of SETTINGS) {
  await onServers(setting, async (rig) => {
    const players: Player[] = [];
    let turn = 0;
    const api = (): string => `${rig.urls[turn++ % rig.urls.length]}/api`;

    async function sync(player: Player, records: object[]): Promise<void> {
      const body = { cursor: player.cursor, records };
      player.cursor = (await call<Synced>('POST', `${api()}/me/sync`, { token: player.token, body })).cursor;
    }

    const name = `Sync of ${PLAYERS} players on ${setting.name}`;
    await measure(`${name}, joining with ${RECORDS} records`, rig, async (index) => {
      const headers = { 'X-Forwarded-For': `school ${Math.floor(index / 500)}` };
      const { token } = await call<Player>('POST', `${api()}/players`, {
        body: { name: `Pupil ${index}` },
        headers,
      });
      players[index] = { token, cursor: '' };
      await sync(
        players[index],
        Array.from({ length: RECORDS }, (_, key) => entry(key, 1)),
      );
    });
    await measure(`${name}, sending one change`, rig, (index) => sync(players[index], [entry(0, 2)]));
    await measure(`${name}, asking for news`, rig, (index) => sync(players[index], []));
  });
}
