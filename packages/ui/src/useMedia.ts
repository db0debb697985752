import { useMemo, useSyncExternalStore } from 'react';

/** False in HTML that the build writes, where there is no screen to ask. */
export function useMedia(query: string): boolean {
  const [subscribe, read] = useMemo(() => {
    let list: MediaQueryList | undefined;
    const media = (): MediaQueryList => (list ??= matchMedia(query));
    function listen(listener: () => void): () => void {
      media().addEventListener('change', listener);
      return () => media().removeEventListener('change', listener);
    }
    return [listen, () => media().matches];
  }, [query]);
  return useSyncExternalStore(subscribe, read, () => false);
}
