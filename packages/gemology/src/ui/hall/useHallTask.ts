import { useTask, type Task } from '@parlour/ui';
import { asHallError } from './api.ts';
import { describeTrouble } from './words.ts';

export const useHallTask = (): Task => useTask((error) => describeTrouble(asHallError(error).trouble));
