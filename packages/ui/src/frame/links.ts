import { useRouter } from 'wouter';

/** Makes whole addresses for pages of this site, wherever it is hosted. */
export function useLinkTo(): (path: string, params?: Record<string, string>) => string {
  const { base } = useRouter();
  return (path, params) =>
    `${location.origin}${base}${path}${params ? `?${new URLSearchParams(params)}` : ''}`;
}
