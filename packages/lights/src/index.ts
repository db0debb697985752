export { readAddress } from './address.ts';
export type { Hub, HubKind, Light, Rgb } from './driver.ts';
export type { Loan, LoanStore } from './loan.ts';
export { LightsError } from './problems.ts';
export { Room, type RoomStatus } from './room.ts';
