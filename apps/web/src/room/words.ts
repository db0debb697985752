export const NO_ANSWER = 'The server did not answer. Try again in a moment.';

export const NEEDS_SERVER =
  'Rooms need Parlour’s server, which cannot be reached: you are offline, it has stopped, or this copy of the site has none. Every game still works.';

export const RECONNECTING = 'The connection is lost. Reconnecting…';

/** Why the stream has ended for good. */
export const ENDINGS: Record<string, string> = {
  closed: 'The host has closed this room.',
  removed: 'The host has removed you from this room.',
  left: 'You have left this room.',
  replaced: 'This room is open in too many of your tabs. Reload to use this one.',
  'no-room': 'No room has this code. It may have been changed, or the room closed.',
};

export const UNREACHABLE = {
  loopback:
    'Friends cannot join yet: this server listens to this machine alone. Start it again with “parlour serve --host 0.0.0.0” to let in others on your network.',
  offline: 'Friends cannot join yet: the server’s machine is on no network.',
};
