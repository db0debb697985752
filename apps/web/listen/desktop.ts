// A private desktop with Orca on it, whose voice writes to a file.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export interface Desktop {
  home: string;
  start(program: string, ...args: string[]): ChildProcess;
  /** By X's names for keys: `Right`, `question`, `ctrl+k`. */
  press(...keys: string[]): void;
  /** Every utterance so far. */
  said(): string[];
  close(): Promise<void>;
}

const files = (home: string): Record<string, string> => ({
  '.libao': 'default_driver=null\n',
  // A voice must take some time, or Orca's reading of a page would end before the board could be caught by it.
  'speech/speechd.conf': `AudioOutputMethod "libao"\nAddModule "mute" "sd_generic" "${home}/speech/mute.conf"\nDefaultModule mute\n`,
  'speech/mute.conf':
    'GenericExecuteSynth "sleep 0.1"\nGenericLanguage "en" "en" "utf-8"\nAddVoice "en" "MALE1" "mute"\nDefaultVoice "mute"\n',
  'orca/user-settings.conf': JSON.stringify({
    general: { enableKeyEcho: false, enableBraille: false, enableSound: false },
    profiles: { default: { profile: ['Default', 'default'] } },
    pronunciations: {},
    keybindings: {},
  }),
  'orca/orca-customizations.py': `
import html, re, speechd
send = speechd.SSIPClient.speak
def speak(client, markup, *rest, **named):
    with open("${home}/said", "a") as said:
        said.write(" ".join(html.unescape(re.sub("<.*?>", "", markup)).split()) + "\\n")
    return send(client, markup, *rest, **named)
speechd.SSIPClient.speak = speak
`,
  // With no services to start, the bus brings up none of the desktop that may be installed.
  'bus.conf': `<busconfig><type>session</type><listen>unix:tmpdir=${home}</listen><policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy></busconfig>`,
  said: '',
});

export async function waitUntil(what: () => string, isSo: () => boolean, seconds = 40): Promise<void> {
  for (const end = Date.now() + seconds * 1000; !isSo(); await pause(100))
    if (Date.now() > end) throw new Error(what());
}

export async function openDesktop(): Promise<Desktop> {
  const home = mkdtempSync(join(tmpdir(), 'parlour-listen-'));
  for (const [name, text] of Object.entries(files(home))) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    GNOME_ACCESSIBILITY: '1',
    ACCESSIBILITY_ENABLED: '1',
    SPEECHD_ADDRESS: `unix_socket:${home}/voice`,
  };
  const running: ChildProcess[] = [];

  function start(program: string, ...args: string[]): ChildProcess {
    // Each leads a group of its own, so that what it starts ends with it.
    const child = spawn(program, args, {
      env,
      cwd: home,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    child.stdout?.resume();
    child.on('error', () =>
      console.error(`${program} could not be started. See docs/contributing/architecture.md.`),
    );
    running.push(child);
    return child;
  }

  async function close(): Promise<void> {
    for (const { pid } of running.toReversed()) {
      try {
        if (pid) process.kill(-pid, 'SIGKILL');
      } catch {
        // It has ended already.
      }
    }
    await pause(500);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  const firstLine = async ({ stdout }: ChildProcess): Promise<string> =>
    String(
      await once(stdout as NodeJS.ReadableStream, 'data', { signal: AbortSignal.timeout(30_000) }),
    ).trim();
  const press = (...keys: string[]): void =>
    void execFileSync('xdotool', ['key', '--delay', '120', ...keys], { env });
  const said = (): string[] => readFileSync(join(home, 'said'), 'utf8').split('\n').filter(Boolean);

  try {
    env.DISPLAY = `:${await firstLine(start('Xvfb', '-displayfd', '1', '-screen', '0', '1280x800x24'))}`;
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      start('dbus-daemon', `--config-file=${home}/bus.conf`, '--nofork', '--print-address'),
    );
    start('openbox');
    start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately', '--a11y=1', '--screen-reader=1');
    start(
      'speech-dispatcher',
      '-s',
      '-t',
      '0',
      '-C',
      `${home}/speech`,
      '-c',
      'unix_socket',
      '-S',
      `${home}/voice`,
    );
    await pause(2000);
    // X changes its keyboard map on the first made-up key, which Orca must not see.
    press('shift');
    start('orca', '-u', `${home}/orca`);
    await waitUntil(
      () => 'Orca did not start. Only one can run at a time.',
      () => said().length > 0,
    );
  } catch (error) {
    await close();
    throw error;
  }
  return { home, start, press, said, close };
}
