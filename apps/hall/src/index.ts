export { backUp, removeDesign, removePlayer } from './admin.ts';
export { startServer } from './server.ts';
