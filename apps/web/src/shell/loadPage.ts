import type { PageEntry } from '@parlour/ui';
import type { ComponentType } from 'react';

/** The pages whose code has come, which can be drawn without a blank frame first. */
export const loadedPages = new Map<PageEntry, ComponentType>();

export async function loadPage(page: PageEntry): Promise<ComponentType> {
  const { default: Page } = await page.load();
  loadedPages.set(page, Page);
  return Page;
}
