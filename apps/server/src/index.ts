export { backUp, removeDesign, removePlayer, unsettle } from './admin.ts';
export { explain } from './faults.ts';
export { startServer } from './server.ts';
