import { mergeConfig } from 'vitest/config';
import config from './vitest.config.ts';

export default mergeConfig(config, { test: { globalSetup: ['src/testing/onPostgres.ts'] } });
