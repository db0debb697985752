import { listen } from './loopback.ts';

const TOKEN = 'loopback-token-7f3a';

interface Entity {
  state: string;
  attributes: Record<string, unknown>;
}

interface ServiceCall {
  domain: string;
  service: string;
  service_data: {
    scene_id?: string;
    snapshot_entities?: string[];
    rgb_color?: number[];
    brightness?: number;
  };
  target?: { entity_id: string[] };
}

const lamp = (name: string, state: string, modes: string[]): Entity => ({
  state,
  attributes: {
    friendly_name: name,
    supported_color_modes: modes,
    rgb_color: [255, 200, 120],
    brightness: 90,
  },
});

/** A Home Assistant with two colour lamps, a white one and a sensor. */
export async function startHomeAssistant() {
  const entities: Record<string, Entity> = {
    'light.sofa': lamp('Sofa lamp', 'on', ['color_temp', 'xy']),
    'light.ceiling': lamp('Ceiling <b>rose</b>', 'off', ['hs']),
    'light.porch': lamp('Porch', 'on', ['brightness']),
    'sensor.hall': { state: '19', attributes: { friendly_name: 'Hall' } },
  };
  const scenes = new Map<string, Record<string, Entity>>();
  const calls: ServiceCall[] = [];
  const colours: number[][] = [];
  const faults = { token: TOKEN, refusal: '' };
  let held: (() => void)[] | undefined;

  function serve(call: ServiceCall) {
    const { scene_id, snapshot_entities = [], rgb_color, brightness } = call.service_data;
    const targets = call.target?.entity_id ?? [];
    switch (`${call.domain}.${call.service}`) {
      case 'scene.create': {
        const snapshot = Object.fromEntries(snapshot_entities.map((id) => [id, entities[id]]));
        return void scenes.set(`scene.${scene_id}`, structuredClone(snapshot));
      }
      case 'scene.turn_on':
        return targets.forEach((id) => Object.assign(entities, structuredClone(scenes.get(id))));
      case 'light.turn_on':
        if (rgb_color) colours.push(rgb_color);
        for (const id of targets) {
          entities[id] = { state: 'on', attributes: { ...entities[id].attributes, rgb_color, brightness } };
        }
    }
  }

  function answer(message: ServiceCall & { id: number; type: string }) {
    const reply = { id: message.id, type: 'result' };
    if (message.type === 'get_states') {
      const result = Object.entries(entities).map(([entity_id, entity]) => ({ entity_id, ...entity }));
      return { ...reply, success: true, result };
    }
    if (message.type === 'call_service') {
      calls.push(message);
      const error = { code: 'home_assistant_error', message: faults.refusal };
      if (faults.refusal) return { ...reply, success: false, error };
      serve(message);
    }
    return { ...reply, success: true, result: null };
  }

  const server = await listen('/api/websocket', (socket) => {
    const send = (message: object) => socket.send(JSON.stringify(message));
    send({ type: 'auth_required', ha_version: '2025.1.0' });
    socket.once('message', (greeting) => {
      if (JSON.parse(String(greeting)).access_token !== faults.token) {
        send({ type: 'auth_invalid', message: 'Invalid access token or password' });
        return socket.close();
      }
      send({ type: 'auth_ok', ha_version: '2025.1.0' });
      socket.on('message', (data) => {
        const reply = answer(JSON.parse(String(data)));
        if (held) held.push(() => send(reply));
        else send(reply);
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

  return { ...server, token: TOKEN, entities, calls, colours, faults, holdReplies };
}
