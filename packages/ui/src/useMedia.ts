import { useMemo, useSyncExternalStore } from 'react';

export function useMedia(query: string): boolean {
  const [subscribe, read] = useMemo(() => {
    const media = matchMedia(query);
    function listen(listener: () => void): () => void {
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    }
    return [listen, () => media.matches];
  }, [query]);
  return useSyncExternalStore(subscribe, read);
}
