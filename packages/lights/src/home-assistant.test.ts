import { expect, test } from 'vitest';
import { startHomeAssistant, startWled } from './testing/index.ts';
import { BLUE, eventually, failure, GREEN, RED, roomFor } from './testing/rooms.ts';

async function connected() {
  const home = await startHomeAssistant();
  const found = await roomFor(home, { kind: 'home-assistant', token: home.token });
  found.room.choose(['light.sofa', 'light.ceiling', 'light.sold']);
  return { home, before: structuredClone(home.entities), ...found };
}

test('lists only the lamps that show colour, and suggests none', async () => {
  const { status } = await connected();
  expect(status().lights).toEqual([
    { id: 'light.ceiling', name: 'Ceiling <b>rose</b>', suggested: false },
    { id: 'light.sofa', name: 'Sofa lamp', suggested: false },
  ]);
});

test('takes a snapshot, paints all the lamps in one call, and restores the scene', async () => {
  const { home, before, room } = await connected();
  const lamps = ['light.ceiling', 'light.sofa'];
  room.show(RED);
  await eventually(() => expect(home.colours).toEqual([RED]));
  await room.close();
  expect(home.calls).toMatchObject([
    { domain: 'scene', service: 'create', service_data: { snapshot_entities: lamps } },
    {
      domain: 'light',
      service: 'turn_on',
      service_data: { rgb_color: RED, transition: 0 },
      target: { entity_id: lamps },
    },
    { domain: 'scene', service: 'turn_on' },
  ]);
  expect(home.entities).toEqual(before);
});

test('sends a lagging hub only the newest colour', async () => {
  const { home, room } = await connected();
  room.show(RED);
  await eventually(() => expect(home.colours).toEqual([RED]));
  const release = home.holdReplies();
  room.dim();
  await eventually(() => expect(home.colours).toHaveLength(2));
  for (const colour of [GREEN, RED, BLUE]) room.show(colour);
  release();
  await eventually(() => expect(home.colours.slice(2)).toEqual([BLUE]));
});

test('gives back a lamp that is unticked in mid-game', async () => {
  const { home, before, room } = await connected();
  room.show(RED);
  await eventually(() => expect(home.colours).toEqual([RED]));
  room.choose(['light.sofa']);
  await eventually(() => expect(home.colours).toEqual([RED, RED]));
  expect(home.entities['light.ceiling']).toEqual(before['light.ceiling']);
  await room.close();
  expect(home.entities).toEqual(before);
});

test('restores as the page closes', async () => {
  const { home, before, room } = await connected();
  room.show(RED);
  await eventually(() => expect(home.colours).toEqual([RED]));
  room.abandon();
  await eventually(() => expect(home.entities).toEqual(before));
});

test('names a wrong token without repeating it', async () => {
  const { statuses } = await roomFor(await startHomeAssistant(), {
    kind: 'home-assistant',
    token: 'hunter2',
  });
  expect(statuses.at(-1)).toEqual(failure(/refused the token\. Make a long-lived/));
  expect(JSON.stringify(statuses)).not.toContain('hunter2');
});

test('says what to check when the address is some other device', async () => {
  const { status } = await roomFor(await startWled(), { kind: 'home-assistant', token: 'any' });
  expect(status()).toEqual(failure(/^No answer from Home Assistant at 127/));
});

test('paints nothing that it could not put back', async () => {
  const { home, room, status } = await connected();
  home.faults.refusal = 'Service scene.create not found.';
  room.show(RED);
  await eventually(() =>
    expect(status()).toEqual(failure(/refused a command \(Service scene\.create not found/)),
  );
  expect(home.calls).toHaveLength(1);
});

test('after a drop, keeps the snapshot from before the game', async () => {
  const { home, before, room, status } = await connected();
  room.show(RED);
  await eventually(() => expect(home.colours).toEqual([RED]));
  home.drop();
  await eventually(() => expect(status()).toEqual(failure(/dropped/)));
  room.show(GREEN);
  await room.connect();
  await eventually(() => expect(home.colours).toEqual([RED, GREEN]));
  await room.close();
  expect(home.entities).toEqual(before);
  expect(home.connections()).toBe(2);
});
