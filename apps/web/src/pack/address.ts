// Everything about a pack but its editor is at an address that holds the whole pack, so any of them can be passed on.

export const PACKS = '/pack';

/** `data` is the pack, as the text after `#`. */
export const packPath = (data: string, query?: string): string =>
  `${PACKS}${query ? `?${query}` : ''}#${data}`;

export const puzzlePath = (data: string, at: number): string => packPath(data, `puzzle=${at + 1}`);

export const editorPath = (id: string): string => `${PACKS}?edit=${id}`;
