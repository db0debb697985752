export { readAddress } from './address.ts';
export type { Hub, Light } from './driver.ts';
export type { Loan } from './loan.ts';
export { LightsError, type HubKind, type Problem } from './problems.ts';
export { Room, type RoomStatus } from './room.ts';
export { isClaimable, isInClear } from './trust.ts';
