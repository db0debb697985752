import { setTimeout as sleep } from 'node:timers/promises';
import { formatMs, report, spreadOf } from '@parlour/play/bench';
import { listenTo } from '../src/testing/events.ts';
import { call } from './call.ts';
import { onServers, scaled, SETTINGS, type Rig } from './servers.ts';

const MEMBERS = 40;
const REPORT_MS = 2000;
const WARM_UP = 1;
const REPORTS = 7;
/** How long after the last report a delivery still counts as made. */
const PATIENCE_MS = 3000;

interface Member {
  id: string;
  token: string;
  room: string;
  race: string;
}

async function fillRoom(api: () => string, school: number): Promise<Member[]> {
  const post = <Body>(path: string, body: object, token?: string): Promise<Body> =>
    call<Body>('POST', api() + path, { body, token, headers: { 'X-Forwarded-For': `school ${school}` } });
  const players = await Promise.all(
    Array.from({ length: MEMBERS }, (_, seat) =>
      post<{ id: string; token: string }>('/players', { name: `Pupil ${seat}` }),
    ),
  );
  const { code } = await post<{ code: string }>('/rooms', { name: 'A class' }, players[0].token);
  const room = `/rooms/${code}`;
  await Promise.all(players.map(({ token }) => post(`${room}/members`, {}, token)));
  const race = await post<{ id: string }>(
    `${room}/races`,
    { game: 'queener', board: 'AABB-AABB-CCDD-CCDD' },
    players[0].token,
  );
  return players.map((player) => ({ ...player, room, race: race.id }));
}

/** The time from sending each report to each other member's reading it. One that never arrives is infinite. */
async function deliveries({ urls, meter }: Rig, rooms: number): Promise<{ delays: number[]; used: string }> {
  // Each request goes to the next process, as behind a plain round-robin proxy.
  let turn = 0;
  const api = (): string => `${urls[turn++ % urls.length]}/api`;
  const members: Member[] = [];
  const sentAt = new Map<string, number>();
  const delays: number[] = [];

  const listen = ({ id, token, room }: Member): Promise<unknown> =>
    listenTo(`${api()}${room}/events`, token, (name, data) => {
      if (name !== 'progress') return;
      const now = performance.now();
      for (const [from, [done]] of Object.entries<number[]>(JSON.parse(data).progress)) {
        const sent = sentAt.get(`${from} ${done}`);
        if (sent && from !== id) delays.push(now - sent);
      }
    });

  for (let made = 0; made < rooms; made++) {
    const room = await fillRoom(api, made);
    await Promise.all(room.map(listen));
    members.push(...room);
  }

  const [start, usedSoFar] = [performance.now(), meter()];
  const deadline = start + (WARM_UP + REPORTS) * REPORT_MS + PATIENCE_MS;
  let failures = 0;
  async function report({ id, token, room, race }: Member, index: number): Promise<void> {
    // The golden ratio scatters each room's members over the two seconds.
    const phase = (index * 0.618_034) % 1;
    for (let done = 0; done < WARM_UP + REPORTS; done++) {
      const due = start + (done + phase) * REPORT_MS;
      await sleep(Math.max(0, due - performance.now()));
      // Timed from when it was due, so that a server that falls behind cannot slow its own test.
      if (done >= WARM_UP) sentAt.set(`${id} ${done}`, due);
      const body = { done, total: WARM_UP + REPORTS };
      if (performance.now() > deadline) return;
      await call('POST', `${api()}${room}/races/${race}/progress`, { token, body }).catch(() => failures++);
    }
  }
  await Promise.race([Promise.all(members.map(report)), sleep(deadline - start, null, { ref: false })]);
  if (failures > 0) console.log(`${failures} reports failed, and count as never delivered.`);
  const used = usedSoFar();

  const expected = members.length * REPORTS * (MEMBERS - 1);
  while (delays.length < expected && performance.now() < deadline) await sleep(100);
  return { delays: Array.from({ length: expected }, (_, index) => delays[index] ?? Infinity), used };
}

for (const setting of SETTINGS) {
  for (const rooms of setting.isPostgres ? [scaled(50)] : [scaled(5), scaled(50)]) {
    await onServers(setting, async (rig) => {
      const { delays, used } = await deliveries(rig, rooms);
      const { median, p95, worst } = spreadOf(delays);
      report(
        `${rooms} rooms of ${MEMBERS} on ${setting.name}, delivery at p95`,
        `${formatMs(p95)} (median ${formatMs(median)}, worst ${formatMs(worst)}, of ${delays.length}); ${used}`,
      );
    });
  }
}
