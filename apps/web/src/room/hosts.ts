import type { Room } from '@parlour/protocol/schemas/rooms';

/** Either of the room's hosts. Left out, `player` is this one. */
export const isHost = (room: Room, player = room.you): boolean =>
  player === room.hostId || player === room.cohostId;
