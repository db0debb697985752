import {
  callService,
  createConnection,
  createLongLivedTokenAuth,
  ERR_INVALID_AUTH,
  getStates,
  isConnectionLost,
  type Connection,
  type HassEntity,
} from 'home-assistant-js-websocket';
import * as v from 'valibot';
import type { Driver, DriverEvents, Hub, Light } from './driver.ts';
import { dropped, refused, unreachable, wrongToken } from './problems.ts';
import { PATIENCE_MS, within } from './waiting.ts';

const SCENE_ID = 'parlour_before_fred';
/** Home Assistant translates `rgb_color` into any of these. */
const COLOUR_MODES = ['hs', 'xy', 'rgb', 'rgbw', 'rgbww'];
/** Lamps report late: a snapshot this soon after a restore could still catch a pad's colour. */
const SETTLING_MS = 3000;

const Refusal = v.object({ message: v.string() });

function showsColour({ entity_id, attributes }: HassEntity): boolean {
  const modes: string[] = attributes.supported_color_modes ?? COLOUR_MODES;
  return entity_id.startsWith('light.') && modes.some((mode) => COLOUR_MODES.includes(mode));
}

function lightOf({ entity_id, attributes }: HassEntity): Light {
  return { id: entity_id, name: String(attributes.friendly_name ?? entity_id), suggested: false };
}

export function createHomeAssistant(hub: Hub, events: DriverEvents): Driver {
  let connection: Connection | undefined;
  let lights: readonly string[] = [];
  let restoredAt = -Infinity;

  async function ask<Answer>(question: (connection: Connection) => Promise<Answer>): Promise<Answer> {
    if (!connection) throw dropped(hub);
    const answer = await within(PATIENCE_MS, question(connection)).catch((error: unknown) => {
      if (isConnectionLost(error)) throw dropped(hub);
      throw refused(hub, v.is(Refusal, error) ? error.message : 'no reason given');
    });
    if (answer === 'late') throw dropped(hub);
    return answer;
  }

  async function call(
    domain: string,
    service: string,
    data: object,
    entities?: readonly string[],
  ): Promise<void> {
    await ask((open) => callService(open, domain, service, data, entities && { entity_id: [...entities] }));
  }

  async function restore(): Promise<void> {
    await call('scene', 'turn_on', { transition: 0 }, [`scene.${SCENE_ID}`]);
    restoredAt = performance.now();
  }

  return {
    async connect() {
      const opening = createConnection({ auth: createLongLivedTokenAuth(hub.address, hub.token) });
      const opened = await within(PATIENCE_MS, opening).catch((error: unknown) => {
        throw error === ERR_INVALID_AUTH ? wrongToken() : unreachable(hub);
      });
      if (opened === 'late') {
        opening.then((late) => late.close()).catch(() => {});
        throw unreachable(hub);
      }
      connection = opened;
      connection.addEventListener('disconnected', events.dropped);
      const entities = await ask(getStates);
      return entities
        .filter(showsColour)
        .map(lightOf)
        .sort((a, b) => a.name.localeCompare(b.name));
    },

    async remember(chosen) {
      const sceneStillHolds =
        String(chosen) === String(lights) && performance.now() - restoredAt < SETTLING_MS;
      if (!sceneStillHolds) await call('scene', 'create', { scene_id: SCENE_ID, snapshot_entities: chosen });
      lights = chosen;
    },

    // Many lamps take only the hue from `rgb_color`, so the brightness is given apart.
    paint: (colour) =>
      call('light', 'turn_on', { rgb_color: colour, brightness: Math.max(...colour), transition: 0 }, lights),

    restore,

    restoreAtOnce() {
      restore().catch(() => {});
    },

    disconnect() {
      connection?.close();
      connection = undefined;
    },
  };
}
