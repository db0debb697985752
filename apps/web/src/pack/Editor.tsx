import { t } from '@lingui/core/macro';
import { checkRoom, LONGEST_TITLE, packLink } from '@parlour/play/pack';
import { addPuzzles, packOf, packRecord, renamePack, type KeptPack } from '@parlour/play/packs';
import { Alert, announce, Button, Dialog, PageFrame, useStore, useTask } from '@parlour/ui';
import { inPuzzles, useWorkshop } from '@parlour/ui/packs';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { AddForm } from './AddForm.tsx';
import { packPath, PACKS } from './address.ts';
import { Rows, TitleField } from './Rows.tsx';

function Desk({ id, kept }: { id: string; kept: KeptPack }): ReactElement {
  const [, navigate] = useLocation();
  const workshop = useWorkshop();
  const [isAdding, setAdding] = useState(false);
  const { run, alert } = useTask((error) => workshop.describe(error));
  const count = kept.items.length;

  async function finish(): Promise<void> {
    const pack = packOf(kept);
    checkRoom(pack.puzzles);
    navigate(packPath(await packLink(pack)));
  }

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <label className="caption grid gap-1">
        {t`Title`}
        <TitleField title={kept.title} maxLength={LONGEST_TITLE} onTitle={(title) => renamePack(id, title)} />
      </label>
      <div className="flex flex-wrap items-center gap-2">
        <Button look={count > 0 ? 'plain' : 'primary'} icon="plus" onClick={() => setAdding(true)}>
          {t`Add puzzles`}
        </Button>
        {count > 0 && (
          <Button look="primary" icon="next" onClick={() => run(finish)}>{t`Play or send`}</Button>
        )}
      </div>
      {alert}
      {count === 0 && (
        <p className="text-muted">
          {t`Start with some levels, a daily or puzzles made to order. Every board’s Menu, and every editor, has “Add to a pack” too.`}
        </p>
      )}
      <Rows id={id} items={kept.items} workshop={workshop} />
      {isAdding && (
        <Dialog title={t`Add puzzles`} className="w-xl!" onClose={() => setAdding(false)}>
          <AddForm
            held={packOf(kept).puzzles}
            onAdd={(puzzles) => {
              addPuzzles(id, puzzles);
              flushSync(() => setAdding(false));
              // Once the dialog has gone, and taken its own live region with it.
              setTimeout(() => announce(t`Added ${inPuzzles(puzzles.length)}.`, { sound: 'mark' }));
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

/** One of the player's own packs. Every change is stored as it is made. */
export default function Editor({ id }: { id: string }): ReactElement {
  const kept = useStore(packRecord(id));
  return (
    <PageFrame title={t`Edit a pack`} exit={{ label: t`Packs`, to: PACKS }}>
      {kept ? (
        <Desk id={id} kept={kept} />
      ) : (
        <Alert>{t`That pack is not among yours on this device. Its owner can send it with Share.`}</Alert>
      )}
    </PageFrame>
  );
}
