export { backUp, removeDesign, removePlayer, unsettle } from './admin.ts';
export { startServer } from './server.ts';
