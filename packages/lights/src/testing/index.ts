export { startHomeAssistant } from './home-assistant-server.ts';
export { startWled } from './wled-server.ts';
