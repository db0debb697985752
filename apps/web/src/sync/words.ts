import { t } from '@lingui/core/macro';
import { i18n } from '@parlour/play/language';
import { asCallError } from '@parlour/protocol';
import type { Device } from '@parlour/protocol/schemas/devices';
import { explainFailure } from '@parlour/protocol/words';

const NEEDS_SERVER = t`Linking needs the Parlour server, which cannot be reached: you are offline, it has stopped, or this copy of the site has none.`;

export const UNKNOWN_DEVICE = t`The server does not know this device. It may have been unlinked, or the player deleted, or the server may have other data than before.`;

const TROUBLES: Record<string, string | undefined> = {
  away: t`The server cannot be reached.`,
  'unknown-token': UNKNOWN_DEVICE,
};

export const explainTrouble = (error: unknown): string =>
  TROUBLES[asCallError(error).fact.code] ?? explainFailure(error);

/** For a first request, which may find that there is no server at all. */
export const explainLinking = (error: unknown): string =>
  asCallError(error).fact.code === 'away' ? NEEDS_SERVER : explainTrouble(error);

export const formatMoment = (at: number): string =>
  new Date(at).toLocaleString(i18n.locale, { dateStyle: 'medium', timeStyle: 'short' });

export const deviceName = ({ browser, system }: Device): string =>
  browser && system ? t`${browser} on ${system}` : (browser ?? system ?? t`An unknown browser`);
