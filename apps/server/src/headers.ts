import type { MiddlewareHandler } from 'hono';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "img-src 'self' data: blob:",
  // Fabulous Fred talks to the player's own light hub, wherever that is.
  "connect-src 'self' ws: wss:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

export const SAFE_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
};

/** Set before the reply is made: changing a finished reply's headers would copy it. */
export const safeHeaders: MiddlewareHandler = (context, next) => {
  for (const [name, value] of Object.entries(SAFE_HEADERS)) context.header(name, value);
  return next();
};
