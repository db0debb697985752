import type { Page } from '@playwright/test';

/** What a part of the benchmark runs on: the served build, and fresh pages of one browser. */
export interface Stage {
  site: string;
  inNewPage<Value>(work: (page: Page) => Promise<Value>): Promise<Value>;
}
