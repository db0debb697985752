export function isLoopback(hostname: string): boolean {
  return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}

/** A number, a single word or a name that only a home network resolves. */
export function isAtHome(hostname: string): boolean {
  return isLoopback(hostname) || /^[\d.]+$|^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/.test(hostname);
}
