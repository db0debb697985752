import { t } from '@lingui/core/macro';
import { CommandButton, type GameFrameProps } from '@parlour/ui';

export const menus: Pick<GameFrameProps, 'menu' | 'shareMenu' | 'moreMenu'> = {
  menu: (
    <>
      <CommandButton command="hint" />
      <CommandButton command="redo" />
      <CommandButton command="problem">{t`Next problem`}</CommandButton>
      <CommandButton command="rewind">{t`Rewind`}</CommandButton>
    </>
  ),
  shareMenu: <CommandButton command="shareTown" icon="share">{t`Share this town`}</CommandButton>,
  moreMenu: (
    <>
      <CommandButton command="step">{t`Single step`}</CommandButton>
      <CommandButton command="toEvent">{t`Next event`}</CommandButton>
      <CommandButton command="toEnd">{t`Run to the end`}</CommandButton>
      <CommandButton command="review">{t`Why was I slow?`}</CommandButton>
      <CommandButton command="retry">{t`Try again as a plan`}</CommandButton>
    </>
  ),
};
