// Fails if the catalogues that translators work from are not what the source says, and brings them up to date.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';

const files = (await getCatalogs(getConfig())).map((catalog) => catalog.getFilename('en'));
const read = () => files.map((file) => readFileSync(file, 'utf8'));
const before = read();
execSync('lingui extract --clean');
const stale = files.filter((_, at) => read()[at] !== before[at]);
if (stale.length > 0) throw new Error(`These were out of date, and need committing: ${stale.join(', ')}`);
