import { Room, type Hub, type RoomStatus } from '@parlour/lights';
import { loans } from './loans.ts';

/** A room outlives its view for as long as it owes a restore. */
const rooms = new Map<string, Room>();

const keyOf = ({ kind, address, token }: Hub): string => `${kind} ${address} ${token}`;

function abandonAll(): void {
  for (const room of rooms.values()) room.abandon();
}

function onPageShow({ persisted }: PageTransitionEvent): void {
  if (persisted) void putLightsBack();
}

/** It takes over from any earlier room of this hub. */
export function openRoom(hub: Hub, report: (status: RoomStatus, room: Room) => void): Room {
  const room: Room = new Room(hub, (status) => report(status, room), loans);
  rooms.get(keyOf(hub))?.abandon();
  rooms.set(keyOf(hub), room);
  addEventListener('pagehide', abandonAll);
  addEventListener('pageshow', onPageShow);
  void room.connect();
  return room;
}

/** Finishes the restores that other pages left. One whose token was refused waits for a new token. */
export async function putLightsBack(): Promise<void> {
  const unattended = loans
    .read()
    .filter(({ hub }) => (hub.kind === 'wled' || hub.token) && (rooms.get(keyOf(hub))?.isDone ?? true));
  await Promise.all(unattended.map(({ hub }) => openRoom(hub, () => {}).close()));
}
