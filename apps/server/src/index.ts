export { backUp, copyToPostgres, list, rejoin, removeDesign, removePlayer, removeRoom } from './admin.ts';
export { explain } from './faults.ts';
export { startServer } from './server.ts';
