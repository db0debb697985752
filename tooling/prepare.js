// Builds Parlour when npm packs it or installs it from git. pnpm runs this too, on every
// install, and there it must do nothing: the build would install, and so start it again.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm run build', { stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } });
}
