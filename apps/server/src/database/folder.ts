import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where this system keeps a user's application data. */
export function defaultDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'parlour');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'parlour');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'parlour');
}
