import type { Racing } from '@parlour/ui';
import { createContext } from 'react';
import type { Race, RoomView } from '../types.ts';

export interface Running extends RoomView {
  race: Race;
  racing: Racing;
  slot: string;
}

/** Reaches the frame past the game's own view, which news of the others then never redraws. */
export const RunningContext = createContext<Running | undefined>(undefined);
