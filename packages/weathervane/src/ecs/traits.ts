import { trait } from 'koota';

// One entity for each vane.
export const Vane = trait(() => ({ index: 0 }));
export const Heading = trait(() => ({ direction: 0 }));
export const Gears = trait((): { links: number[] } => ({ links: [] }));
export const Turned = trait(() => ({ times: 0 }));
export const IsPinned = trait();
export const IsSettled = trait();
/** In the editor: a link is being drawn from it. */
export const IsChosen = trait();

// On the world.
export const Wind = trait(() => ({ target: 0 }));
export const Score = trait(() => ({ moves: 0, won: false, perfect: false }));

/** The vane under the pointer. */
export const Pointer = trait((): { index: number | null } => ({ index: null }));
