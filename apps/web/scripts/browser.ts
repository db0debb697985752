import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(setting: string, names: string[]): string {
  const onPath = names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env[setting] || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Found no ${names[0]} on PATH. Install it, or set ${setting}.`);
  return found;
}

/** A `preferred` build is used where it is installed. */
export function chromiumLaunch(...preferred: string[]): { executablePath: string; args: string[] } {
  return {
    executablePath: findProgram('CHROME_PATH', [
      ...preferred,
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ]),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
      // Chromium will not start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  };
}
