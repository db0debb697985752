import { announce, Button, freshSeed, useStore } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useState, type ReactElement } from 'react';
import { draftActions } from '../../ecs/drafting.ts';
import { MAX_CREDIT_LENGTH, tidyCredit } from '../../rules/credits.ts';
import { sheetOf } from '../../rules/design/edits.ts';
import { idOf, keepBoard, myBoards } from '../library/myBoards.ts';

export function KeepForm({ close }: { close(): void }): ReactElement {
  const { state, round, play, amend } = useActions(draftActions);
  const boards = useStore(myBoards);
  const kept = boards.find((sheet) => idOf(sheet) === (round().ledger.keptAs ?? round().setup.id));
  const [typed, setTyped] = useState(state().name || (kept?.name ?? ''));
  const fallback = `Board ${boards.length + 1}`;

  function keep(id?: string): void {
    const { author, colours } = state();
    const name = tidyCredit(typed) || fallback;
    const keptAs = id ?? freshSeed();
    play({ details: { name, author, colours } });
    amend({ keptAs });
    keepBoard({ ...sheetOf(state()), id: keptAs });
    close();
    announce(`“${name}” is ${id ? 'updated ' : ''}in My boards.`, { sound: 'good' });
  }

  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        keep(kept && idOf(kept));
      }}
    >
      <label className="caption grid flex-1 basis-40 gap-1">
        Name
        <input
          data-autofocus
          className="field"
          maxLength={MAX_CREDIT_LENGTH}
          placeholder={fallback}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <Button type="submit" look="primary">
        Keep
      </Button>
      {kept && (
        <div className="flex basis-full items-center justify-between gap-2 text-sm text-muted">
          <p className="wrap-anywhere">{`This updates “${kept.name}”.`}</p>
          <Button className="flex-none" onClick={() => keep()}>
            Make a copy instead
          </Button>
        </div>
      )}
    </form>
  );
}
