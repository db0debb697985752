import { t } from '@lingui/core/macro';
import { causeOf, wording } from '@parlour/play/words';
import { InputError, readingsOf } from '@parlour/play';
import {
  takeGame,
  unpackGame,
  type AnySaves,
  type Arrival,
  type HandoverFault,
} from '@parlour/play/handover';
import { dailyQuery } from '@parlour/play/storage';
import { Alert, PageFrame, RETURN } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { catalogue } from '../catalogue.ts';

const FOUND = {
  further: t`This device is already further on in that game, so it goes on from there.`,
  other: t`This device had a different game on the same puzzle. The further one is in play, and the Menu can bring back the other.`,
};

const explain = wording<HandoverFault>({
  'long-link': t`It is over 30,000 characters long.`,
  'large-game': t`The game in it is over 1 MB.`,
  'newer-game': t`It comes from a newer version of Parlour. Update, then open it.`,
  'unknown-game': t`It is for a game that this version of Parlour does not have.`,
});

type Outcome = { to: string; found?: Arrival['found'] } | { problem: string };

async function arrive(packed: string, isWanted: () => boolean): Promise<Outcome | undefined> {
  const parcel = await unpackGame(packed);
  const entry = catalogue.find(({ id }) => id === parcel.game);
  const sources = (await entry?.settings())?.records ?? [];
  const saves = sources.find((source): source is AnySaves => 'game' in source && source.game === parcel.game);
  if (!saves) throw new InputError<HandoverFault>({ code: 'unknown-game' });
  if (!isWanted()) return undefined;
  const { day, stars, found } = await takeGame(saves, parcel);
  const beat = readingsOf(location.search)[0].get('beat');
  const query = day ? `?${new URLSearchParams({ ...dailyQuery(day, stars), ...(beat && { beat }) })}` : '';
  return { to: `/${parcel.game}${query}`, found };
}

const refusal = (error: unknown): Outcome => ({
  problem: causeOf(error, explain) ?? t`The game could not be loaded; reload to try again.`,
});

/** Takes in the game that the link's fragment holds, and goes to it. */
export default function ContinuePage(): ReactElement {
  // Whatever a sentence has stuck to it begins with a character that base64url does not have.
  const packed = useLocationProperty(() => location.hash.slice(1)).replace(/(?<=.)[^\w-].*/, '');
  const [, navigate] = useLocation();
  const [outcome, setOutcome] = useState<Outcome>();

  useEffect(() => {
    let isWanted = true;
    function finish(next?: Outcome): void {
      if (!isWanted) return;
      if (next && 'to' in next && !next.found) navigate(next.to, { replace: true, state: RETURN });
      else setOutcome(next);
    }
    if (packed)
      void arrive(packed, () => isWanted)
        .catch(refusal)
        .then(finish);
    return () => void (isWanted = false);
  }, [packed, navigate]);

  return (
    <PageFrame title={t`Continue a game`}>
      <div className="grid max-w-xl justify-items-start gap-4">
        {outcome && 'problem' in outcome && (
          <Alert>{t`That link could not be opened. ${outcome.problem} Your saved games are unchanged.`}</Alert>
        )}
        {outcome && 'to' in outcome ? (
          <>
            <p role="alert">{outcome.found && FOUND[outcome.found]}</p>
            <Link replace state={RETURN} href={outcome.to} className="button button-primary">
              {t`Continue`}
            </Link>
          </>
        ) : (
          <p>
            {packed && !outcome
              ? t`Opening the game…`
              : t`To bring a game here from another device, choose “Continue elsewhere” in its Menu or Levels there, then scan the code or open the link.`}
          </p>
        )}
      </div>
    </PageFrame>
  );
}
