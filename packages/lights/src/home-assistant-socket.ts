import {
  callService,
  createConnection,
  createLongLivedTokenAuth,
  ERR_INVALID_AUTH,
  getStates,
  isConnectionLost,
  type Connection,
  type HassEntity,
  type StateChangedEvent,
} from 'home-assistant-js-websocket';
import * as v from 'valibot';
import type { Hub } from './driver.ts';
import { dropped, LightsError, placeOf, unreachable } from './problems.ts';
import { mayLogIn } from './trust.ts';
import { PATIENCE_MS, within } from './waiting.ts';

const Refusal = v.object({ message: v.string() });

/** A call that was refused, with the hub's reason, or that it did not answer in time. */
export interface Failure {
  reason?: string;
}

export interface HomeSocket {
  /** Every light, kept current. Each report is a new object. */
  entities: Map<string, HassEntity>;
  /** Throws only if the connection is lost. */
  call(
    service: 'turn_on' | 'turn_off',
    lamps: readonly string[],
    data?: object,
  ): Promise<Failure | undefined>;
  close(): void;
}

async function logIn(hub: Hub): Promise<Connection> {
  if (!mayLogIn(hub)) throw new LightsError({ code: 'unconfirmed', hub: placeOf(hub) });
  const opening = createConnection({ auth: createLongLivedTokenAuth(hub.address, hub.token) });
  const opened = await within(PATIENCE_MS, opening).catch((error: unknown) => {
    throw error === ERR_INVALID_AUTH ? new LightsError({ code: 'wrong-token' }) : unreachable(hub);
  });
  if (opened !== 'late') return opened;
  opening.then((late) => late.close()).catch(() => {});
  throw unreachable(hub);
}

export async function openSocket(hub: Hub, onReport: () => void, onDrop: () => void): Promise<HomeSocket> {
  const connection = await logIn(hub);
  const entities = new Map<string, HassEntity>();

  async function attempt(work: Promise<unknown>): Promise<Failure | undefined> {
    try {
      return (await within(PATIENCE_MS, work)) === 'late' ? {} : undefined;
    } catch (error) {
      if (isConnectionLost(error) || !connection.connected) throw dropped(hub);
      return { reason: v.is(Refusal, error) ? error.message : '' };
    }
  }

  function note(id: string, entity: HassEntity | null): void {
    if (!id.startsWith('light.')) return;
    if (entity) entities.set(id, entity);
    else entities.delete(id);
    onReport();
  }

  async function follow(): Promise<void> {
    await connection.subscribeEvents<StateChangedEvent>(
      ({ data }) => note(data.entity_id, data.new_state),
      'state_changed',
    );
    for (const entity of await getStates(connection)) note(entity.entity_id, entity);
  }

  try {
    const failure = await attempt(follow());
    if (failure)
      throw failure.reason === undefined
        ? dropped(hub)
        : new LightsError({ code: 'refused', hub: placeOf(hub), reason: failure.reason });
  } catch (error) {
    connection.close();
    throw error;
  }
  connection.addEventListener('disconnected', onDrop);
  return {
    entities,
    call: (service, lamps, data) =>
      attempt(
        callService(connection, 'light', service, { ...data, transition: 0 }, { entity_id: [...lamps] }),
      ),
    close: () => connection.close(),
  };
}
