import { entityOf, groupOf, turnOn, type Bulb, type Entity, type TurnOn } from './home-assistant-lights.ts';
import { listen } from './loopback.ts';

const TOKEN = 'loopback-token-7f3a';

interface Message {
  id: number;
  type: string;
  domain: string;
  service: string;
  service_data: TurnOn;
  target: { entity_id: string[] };
}

/**
 * A Home Assistant with two colour lamps, a white one and a sensor. `bulbs` is what is in the room;
 * the hub knows only what they have reported, which comes late.
 */
export async function startHomeAssistant({ groups = {} as Record<string, string[]> } = {}) {
  const warm = { color_temp_kelvin: 2700 };
  const bulbs: Record<string, Bulb> = {
    'light.sofa': {
      name: 'Sofa lamp',
      modes: ['color_temp', 'hs'],
      state: 'on',
      brightness: 90,
      colour: warm,
    },
    'light.ceiling': {
      name: 'Ceiling <b>rose</b>',
      modes: ['hs'],
      state: 'off',
      brightness: 200,
      colour: { hs_color: [300, 20] },
    },
    'light.porch': { name: 'Porch', modes: ['color_temp'], state: 'on', brightness: 60, colour: warm },
  };
  const reported: Record<string, Entity> = {
    ...Object.fromEntries(Object.entries(bulbs).map(([id, bulb]) => [id, entityOf(id, bulb)])),
    'sensor.hall': { entity_id: 'sensor.hall', state: '19', attributes: { friendly_name: 'Hall' } },
  };
  const calls: Message[] = [];
  const colours: number[][] = [];
  /** A lamp that is `deaf` lets a call succeed and does nothing; one that `hangs` never lets it end. */
  const faults = {
    token: TOKEN,
    refuseFor: 0,
    reportMs: 20,
    lamps: {} as Record<string, 'refuses' | 'deaf' | 'hangs'>,
  };
  const subscribers = new Set<(entity: Entity) => void>();
  let held: (() => void)[] | undefined;

  const stateOf = (id: string): Entity => reported[id] ?? groupOf(id, id, groups[id].map(stateOf));
  const bulbsOf = (id: string): string[] => groups[id]?.flatMap(bulbsOf) ?? [id];

  /** Changes a bulb, as its owner or the hub may. */
  function set(id: string, change: Partial<Bulb> = {}) {
    const entity = entityOf(id, Object.assign(bulbs[id], change));
    setTimeout(() => {
      if (JSON.stringify(entity) === JSON.stringify(reported[id])) return;
      reported[id] = entity;
      for (const changed of [id, ...Object.keys(groups)])
        subscribers.forEach((tell) => tell(stateOf(changed)));
    }, faults.reportMs);
  }

  /** As helpers/service.py has it: unavailable lamps are skipped, the rest all run, and then an error is raised. */
  function serve(call: Message): { error?: string } | undefined {
    calls.push(call);
    if (call.domain !== 'light') return { error: `Service ${call.domain}.${call.service} not found.` };
    if (faults.refuseFor-- > 0) return { error: 'The bridge is busy' };
    const targets = call.target.entity_id.flatMap(bulbsOf).filter((id) => bulbs[id].state !== 'unavailable');
    if (call.service_data.rgb_color) colours.push(call.service_data.rgb_color);
    for (const id of targets.filter((each) => !faults.lamps[each])) {
      if (call.service === 'turn_on') turnOn(bulbs[id], call.service_data);
      set(id, call.service === 'turn_off' ? { state: 'off' } : {});
    }
    const met = targets.map((id) => faults.lamps[id]);
    if (!met.includes('hangs')) return met.includes('refuses') ? { error: 'Device did not respond' } : {};
  }

  function answer(message: Message): object | undefined {
    if (message.type === 'get_states')
      return { success: true, result: Object.keys({ ...reported, ...groups }).map(stateOf) };
    const outcome = message.type === 'call_service' ? serve(message) : {};
    if (outcome?.error)
      return { success: false, error: { code: 'home_assistant_error', message: outcome.error } };
    return outcome && { success: true, result: null };
  }

  const server = await listen('/api/websocket', (socket) => {
    const send = (message: object) => socket.send(JSON.stringify(message));
    function subscribe(id: number) {
      const tell = (new_state: Entity) =>
        send({ id, type: 'event', event: { data: { entity_id: new_state.entity_id, new_state } } });
      subscribers.add(tell);
      socket.on('close', () => subscribers.delete(tell));
    }
    send({ type: 'auth_required', ha_version: '2025.1.0' });
    socket.once('message', (greeting) => {
      if (JSON.parse(String(greeting)).access_token !== faults.token) {
        send({ type: 'auth_invalid', message: 'Invalid access token or password' });
        return socket.close();
      }
      send({ type: 'auth_ok', ha_version: '2025.1.0' });
      socket.on('message', (data) => {
        const message: Message = JSON.parse(String(data));
        if (message.type === 'subscribe_events') subscribe(message.id);
        const outcome = answer(message);
        const reply = () => outcome && send({ id: message.id, type: 'result', ...outcome });
        if (held) held.push(reply);
        else reply();
      });
    });
  });

  /** Makes the hub lag: no reply leaves until the returned function is called. */
  function holdReplies() {
    const replies: (() => void)[] = (held = []);
    return () => {
      held = undefined;
      replies.forEach((send) => send());
    };
  }

  return { ...server, token: TOKEN, bulbs, reported, calls, colours, faults, set, holdReplies };
}
