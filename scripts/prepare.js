// npm runs this when it packs us or installs us from git, which need a build, but also after a plain
// `npm install` in the checkout, which does not.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command, npm_config_local_prefix: project = INIT_CWD } = process.env;
const installingHere = realpathSync(project) === realpathSync('.');

if (!installingHere || command === 'pack' || command === 'publish') {
  process.exit(spawnSync('npm run build', { stdio: ['ignore', 2, 2], shell: true }).status ?? 1);
}
