import { isInputError } from '@parlour/play';
import { useTask, type Task } from '@parlour/ui';
import { asRoomError } from './api.ts';

export const useRoomTask = (): Task =>
  useTask((error) => (isInputError(error) ? error : asRoomError(error)).message);
