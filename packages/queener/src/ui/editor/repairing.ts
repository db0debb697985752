import { t } from '@lingui/core/macro';
import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { draftActions, Proposal } from '../../ecs/drafting.ts';
import { lackOf } from '../../rules/play/draft.ts';
import type { EditorSession } from './view.ts';
import { describeNoRepair, describeProposal, describeUnfinished } from './words.ts';

/** Make it unique: ask for a repair, then apply it, discard it or ask for another. */
export function useRepairing(session: EditorSession): Handlers {
  const world = useWorld();
  const { state, propose, play } = useActions(draftActions);

  function unique(): void | Promise<void> {
    const { size, regions, locked } = state();
    const lack = lackOf({ size, regions });
    if (lack) return announceRefusal(describeUnfinished(lack));
    const { changes: shown, seed } = need(world, Proposal);
    return session.consult(
      (workshop) => workshop.repair({ size, regions }, locked, seed + 1),
      (changes) => {
        const isNew = changes && JSON.stringify(changes) !== JSON.stringify(shown);
        propose(changes ?? shown, seed + 1);
        if (changes?.length === 0) return announce(t`It has one solution already.`);
        if (!isNew) return announceRefusal(describeNoRepair(shown.length > 0, locked.length > 0));
        const { text, heard } = describeProposal({ size }, changes);
        announce(text, { sound: 'hint', heard });
      },
    );
  }

  function apply(): void {
    const { changes } = need(world, Proposal);
    if (changes.length === 0) return announceRefusal(t`No changes have been proposed.`);
    play({ changes });
    announce(t`Applied. Undo takes it back.`, { sound: 'good' });
  }

  function discard(): void {
    const { changes, seed } = need(world, Proposal);
    propose([], seed);
    if (changes.length > 0) announce(t`Discarded. The board is as it was.`);
  }

  return { unique, apply, discard };
}
