import { t } from '@lingui/core/macro';
import { SiteContext, type PageEntry } from '@parlour/ui';
import {
  useEffect,
  useLayoutEffect,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useLocation } from 'wouter';
import { catalogue } from '../catalogue.ts';
import { pageAt, pages, titleOf } from '../pages.ts';
import { CrashBoundary, Stopped } from './CrashBoundary.tsx';

/** The pages whose code has come, which can be drawn without a blank frame first. */
const loadedPages = new Map<PageEntry, ComponentType>();

export async function loadPage(page: PageEntry): Promise<ComponentType> {
  const { default: Page } = await page.load();
  loadedPages.set(page, Page);
  return Page;
}

const site = {
  games: catalogue,
  pages,
  exportFile: async () => (await import('../settings/exportFile.ts')).exportFile(),
};

/** Loads a page's code. `React.lazy` would hold the page back for up to 300 ms after it has arrived. */
function LazyPage({ page }: { page: PageEntry }): ReactNode {
  const [{ Page, error }, setLoaded] = useState<{ Page?: ComponentType; error?: Error }>({
    Page: loadedPages.get(page),
  });
  useLayoutEffect(() => {
    document.title = titleOf(page);
    document.querySelector('meta[name=description]')?.setAttribute('content', page.description);
    // On leaving, so that a visitor who has scrolled Home before it came alive stays where they are.
    return () => scrollTo(0, 0);
  }, [page]);
  useEffect(() => {
    if (Page) return;
    loadPage(page).then(
      (loaded) => setLoaded({ Page: loaded }),
      (cause: Error) => setLoaded({ error: cause }),
    );
  }, [page, Page]);
  if (error && !(error instanceof SyntaxError || error instanceof ReferenceError))
    return (
      <Stopped
        title={t`This page is not stored yet`}
        lead={t`It will work offline too, once it has loaded with a connection.`}
      >
        {t`${page.title} stopped loading: the site cannot be reached, and this browser has no copy.`}
      </Stopped>
    );
  if (error) throw error;
  return Page && <Page />;
}

export function App(): ReactElement {
  const [path] = useLocation();
  const page = pageAt(path);
  return (
    <SiteContext value={site}>
      <CrashBoundary key={page.path} title={page.title}>
        <LazyPage page={page} />
      </CrashBoundary>
    </SiteContext>
  );
}
