import { expect, onTestFinished, test, vi } from 'vitest';
import { startHomeAssistant, startWled } from './testing/index.ts';
import { BLUE, eventually, failure, GREEN, RED, roomFor } from './testing/rooms.ts';

// A hub that does not answer is given up on sooner, to keep these quick.
vi.mock('./waiting.ts', async (original) => ({ ...(await original()), PATIENCE_MS: 2500 }));

const [SOFA, CEILING] = ['light.sofa', 'light.ceiling'];
const IN_RED = { state: 'on', brightness: 255, colour: { hs_color: [0, 100] } };
const IN_GREEN = { colour: { hs_color: [120, 100] } };

async function connected({ chosen = [SOFA, CEILING, 'light.sold'], groups = {} } = {}) {
  const home = await startHomeAssistant({ groups });
  const found = await roomFor(home, { kind: 'home-assistant', token: home.token });
  found.room.choose(chosen);
  return { home, before: structuredClone(home.bulbs), ...found };
}

async function painted(options?) {
  const found = await connected(options);
  found.room.show(RED);
  await eventually(() => expect(found.home.bulbs).toMatchObject({ [SOFA]: IN_RED, [CEILING]: IN_RED }));
  return found;
}

/** The page goes while the hub is away, so that nothing is put back. */
async function stranded() {
  const found = await painted();
  found.home.drop();
  await eventually(() => expect(found.status().state).toBe('failed'));
  found.room.abandon();
  return found;
}

test('lists only the lamps that show colour, and marks one as it becomes unavailable', async () => {
  const { home, status } = await connected();
  expect(status().lights).toEqual([
    { id: CEILING, name: 'Ceiling <b>rose</b>', suggested: false },
    { id: SOFA, name: 'Sofa lamp', suggested: false },
  ]);
  home.set(SOFA, { state: 'unavailable' });
  await eventually(() => expect(status().lights[1].obstacle).toBe('unavailable'));
});

test('paints all the lamps in one call, and a lamp that was off next lights in its own colour', async () => {
  const { home, before, room, loans } = await painted();
  expect(home.calls.at(-1)).toMatchObject({
    service_data: { rgb_color: RED, transition: 0 },
    target: { entity_id: [CEILING, SOFA] },
  });
  await room.close();
  expect([home.bulbs, loans.read()]).toEqual([before, []]);
  await eventually(() => expect(home.clients()).toBe(0));
});

test('never paints a lamp that has not told its colour', async () => {
  const { home, before, room } = await connected();
  home.faults.lamps[CEILING] = 'deaf';
  room.show(RED);
  await eventually(() => expect(home.colours).toContainEqual(RED));
  expect(home.calls.at(-1).target.entity_id).toEqual([SOFA]);
  expect(home.bulbs[CEILING]).toEqual(before[CEILING]);
});

test('gives each member of a group, and of a group within it, its own colour back', async () => {
  const groups = { 'light.lounge': [SOFA, 'light.porch'], 'light.house': ['light.lounge', CEILING] };
  const { home, before, room } = await painted({ chosen: ['light.house'], groups });
  expect(home.bulbs['light.porch']).toEqual(before['light.porch']);
  await room.close();
  expect(home.bulbs).toEqual(before);
});

test('leaves alone a group that does not name its lamps', async () => {
  const home = await startHomeAssistant();
  home.reported['light.zone'] = { entity_id: 'light.zone', state: 'on', attributes: { is_hue_group: true } };
  const { status } = await roomFor(home, { kind: 'home-assistant', token: home.token });
  expect(status().lights).toContainEqual(
    expect.objectContaining({ id: 'light.zone', obstacle: 'closed-group' }),
  );
});

test('restores a lamp that has not yet reported, and takes no late report for its own colour', async () => {
  const { home, before, room, settled } = await connected({ chosen: [SOFA] });
  home.faults.reportMs = 700;
  room.show(RED);
  await eventually(() => expect(home.colours).toEqual([RED]));
  room.restore();
  await eventually(() => expect(home.reported[SOFA].attributes.color_mode).toBe('hs'));
  room.show(GREEN);
  await eventually(() => expect(home.colours).toContainEqual(GREEN));
  room.restore();
  await settled();
  expect(home.bulbs).toEqual(before);
});

test('takes no report that trails a restore for the lamp’s own colour', async () => {
  const { home, before, room, status, settled } = await painted();
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => void vi.restoreAllMocks());
  room.restore();
  await settled();
  // What a slow lamp says after two short games: the first one's restore, and only then the second one's colour.
  for (const id of [SOFA, CEILING]) home.set(id, { ...IN_RED, name: 'Late' });
  await eventually(() => expect(status().lights.map(({ name }) => name)).toEqual(['Late', 'Late']));
  for (const id of [SOFA, CEILING]) home.bulbs[id].name = before[id].name;
  room.show(GREEN);
  await eventually(() => expect(home.bulbs).toMatchObject({ [SOFA]: IN_GREEN, [CEILING]: IN_GREEN }));
  await room.close();
  expect(home.bulbs).toEqual(before);
});

test('sends a lagging hub only the newest colour', async () => {
  const { home, room } = await connected({ chosen: [SOFA] });
  const release = home.holdReplies();
  room.show(RED);
  await eventually(() => expect(home.colours).toEqual([RED]));
  for (const colour of [GREEN, RED, BLUE]) room.show(colour);
  release();
  await eventually(() => expect(home.colours).toEqual([RED, BLUE]));
});

test('gives back a lamp that is unticked in mid-game', async () => {
  const { home, before, room } = await painted();
  room.choose([SOFA]);
  await eventually(() => expect(home.bulbs).toMatchObject({ [SOFA]: IN_RED, [CEILING]: before[CEILING] }));
  await room.close();
  expect(home.bulbs).toEqual(before);
});

test('one refused call costs neither the game nor the restore', async () => {
  const { home, before, room, settled } = await painted();
  home.faults.refuseFor = 1;
  room.show(GREEN);
  await eventually(() => expect(home.bulbs[SOFA]).toMatchObject(IN_GREEN));
  home.faults.refuseFor = 1;
  room.restore();
  await settled();
  expect(home.bulbs).toEqual(before);
});

test.each([
  ['refuses', /could not set Sofa lamp \(Device did not respond\)/],
  ['hangs', /could not set Sofa lamp \(no answer\)/],
] as const)(
  'a lamp that %s is named, stops no other, and is put back when it mends',
  async (fault, words) => {
    const { home, before, room, status, settled } = await painted();
    home.faults.lamps[SOFA] = fault;
    room.show(BLUE);
    await eventually(() => expect(status().warning).toMatch(words));
    room.show(GREEN);
    await eventually(() => expect(home.bulbs[CEILING]).toMatchObject(IN_GREEN));
    room.restore();
    await eventually(() => expect(status().warning).toMatch(/Not every light .* is back/));
    expect(home.bulbs).toMatchObject({ [SOFA]: IN_RED, [CEILING]: before[CEILING] });
    home.faults.lamps = {};
    await settled();
    expect(home.bulbs).toEqual(before);
    await eventually(() => expect(status().warning).toBeUndefined());
  },
);

test('a call that succeeds and does nothing is not taken for a restore', async () => {
  const { home, room, loans } = await painted();
  await eventually(() => expect(home.reported[SOFA].attributes.color_mode).toBe('hs'));
  home.faults.lamps[SOFA] = 'deaf';
  await room.close();
  expect(Object.keys(loans.read()[0].snapshot)).toEqual([SOFA]);
});

test('a lamp that is unavailable at the end is put back when it returns, even after closing', async () => {
  const { home, before, room, status, settled } = await painted();
  home.set(SOFA, { state: 'unavailable' });
  await eventually(() => expect(status().lights[1].obstacle).toBe('unavailable'));
  await room.close();
  home.set(SOFA, { state: 'on' });
  await settled();
  expect(home.bulbs).toEqual(before);
});

test('restores as the page closes, and the next page confirms it without lighting a lamp that is off', async () => {
  const { home, before, room, another, settled } = await painted();
  room.abandon();
  await eventually(() => expect([home.bulbs, home.reported[CEILING].state]).toEqual([before, 'off']));
  home.calls.length = 0;
  await another();
  await settled();
  expect(home.calls.flatMap(({ target }) => target.entity_id)).not.toContain(CEILING);
});

test('a game on the next page keeps the snapshot from before the first', async () => {
  const { home, before, another } = await stranded();
  const { room } = await another();
  room.choose([SOFA, CEILING]);
  room.show(GREEN);
  await eventually(() => expect(home.bulbs[SOFA]).toMatchObject(IN_GREEN));
  await room.close();
  expect(home.bulbs).toEqual(before);
});

test('much later, a lamp still in a pad’s colour is put back, and one that its owner has set is not', async () => {
  const { home, before, another, age, settled } = await stranded();
  const owners = { brightness: 120, colour: { hs_color: [200, 50] } };
  home.set(CEILING, owners);
  await eventually(() => expect(home.reported[CEILING].attributes.brightness).toBe(120));
  age();
  await another();
  await settled();
  expect(home.bulbs).toMatchObject({ [SOFA]: before[SOFA], [CEILING]: { state: 'on', ...owners } });
});

test('much later, a lamp that its owner switched off gets its colour back and stays off', async () => {
  const { home, before, another, age, settled } = await stranded();
  home.set(SOFA, { state: 'off' });
  await eventually(() => expect(home.reported[SOFA].state).toBe('off'));
  age();
  await another();
  await settled();
  expect(home.bulbs[SOFA]).toEqual({ ...before[SOFA], state: 'off' });
});

test('after an hour nothing is owed, and no lamp is touched', async () => {
  const { home, another, age, settled } = await stranded();
  home.set(SOFA, { state: 'off' });
  home.calls.length = 0;
  age(61);
  const { room } = await another();
  await settled();
  await room.close();
  expect(home.calls).toEqual([]);
});

test('stops a running effect, on a lamp that was off too, and starts it again afterwards', async () => {
  const { home, room, status, settled } = await connected();
  // The new name shows that the room has heard the report, which the hub's having sent it does not.
  for (const id of [SOFA, CEILING]) home.set(id, { effect: 'colorloop', name: 'Looping' });
  await eventually(() => expect(status().lights.map(({ name }) => name)).toEqual(['Looping', 'Looping']));
  const before = structuredClone(home.bulbs);
  room.show(RED);
  const still = { ...IN_RED, effect: 'off' };
  await eventually(() => expect(home.bulbs).toMatchObject({ [SOFA]: still, [CEILING]: still }));
  room.restore();
  await settled();
  expect(home.bulbs).toEqual(before);
});

test('connects by itself to a hub that was away at first', async () => {
  const home = await startHomeAssistant();
  home.refuse(true);
  const { status } = await roomFor(home, { kind: 'home-assistant', token: home.token });
  expect(status().state).toBe('failed');
  home.refuse(false);
  await eventually(() => expect(status().state).toBe('connected'));
});

test('opens no plain line to an address that the player has not confirmed', async () => {
  const home = await startHomeAssistant();
  const { status } = await roomFor(home, {
    kind: 'home-assistant',
    token: home.token,
    confirmedAt: undefined,
  });
  expect([status(), home.connections()]).toEqual([failure(/not encrypted/), 0]);
});

test('a token that is refused is struck from the loan, which is kept', async () => {
  const { home, another, loans } = await stranded();
  home.faults.token = 'another';
  await another();
  expect(loans.read()).toMatchObject([{ hub: { token: '' } }]);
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

test('after a hub has timed out, connects again and restores', async () => {
  const { home, before, room, status, settled } = await painted();
  const release = home.holdReplies();
  room.show(GREEN);
  await eventually(() => expect(status()).toEqual(failure(/dropped/)));
  release();
  room.restore();
  await settled();
  expect([home.bulbs, home.connections()]).toEqual([before, 2]);
});
