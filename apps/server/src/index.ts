export { backUp, copyToPostgres, list, removeDesign, removePlayer, removeRoom } from './admin.ts';
export { explain } from './faults.ts';
export { startServer } from './server.ts';
