import type { CreateDriver, HubKind } from './driver.ts';

export async function loadDriver(kind: HubKind): Promise<CreateDriver> {
  return kind === 'wled'
    ? (await import('./wled.ts')).createWled
    : (await import('./home-assistant.ts')).createHomeAssistant;
}
