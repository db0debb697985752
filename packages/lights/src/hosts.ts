export function isLoopback(hostname: string): boolean {
  return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}

/** A number, a single word or a name that only a home network resolves. */
export function isAtHome(hostname: string): boolean {
  return isLoopback(hostname) || /^[\d.]+$|^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/.test(hostname);
}

const PRIVATE_NUMBER =
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.|^\[(f[cd]|fe[89ab].:)/;

/** What browsers shield from public pages: like `isAtHome`, but a number must be in a private range. */
export function isLocal(hostname: string): boolean {
  const isNumber = /^[\d.]+$|^\[/.test(hostname);
  return isNumber ? isLoopback(hostname) || PRIVATE_NUMBER.test(hostname) : isAtHome(hostname);
}
