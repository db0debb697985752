export { readAddress } from './address.ts';
export type { Hub, Light, Rgb } from './driver.ts';
export type { Loan, LoanStore } from './loan.ts';
export { LightsError, type HubKind, type Problem } from './problems.ts';
export { Room, type RoomStatus } from './room.ts';
