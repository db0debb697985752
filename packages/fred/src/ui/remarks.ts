import { t } from '@lingui/core/macro';
import type { Occasion } from '../ecs/occasion.ts';

/** What Fred says, by occasion. Each fits two lines of his screen. */
// oxfmt-ignore
export const REMARKS: Record<Occasion, string[]> = {
  greeting: [t`Hello, human. Fancy losing?`, t`Fred here. Fabulous, as ever.`, t`Fresh batteries. Be afraid.`, t`I never forget. Do you?`, t`Go on. Press my buttons.`],
  start: [t`Watch closely.`, t`An easy one to start.`, t`Eyes on me.`, t`Try to keep up.`],
  early: [t`A goldfish could do that.`, t`Lucky.`, t`That was the warm-up.`, t`Yawn.`, t`Adorable. Again.`],
  middle: [t`Hm. Not bad.`, t`Are you writing these down?`, t`Getting warm in here.`, t`Now it gets spicy.`, t`Still there?`],
  late: [t`Who built you?`, t`My circuits are sweating.`, t`Stop that at once.`, t`Are we related?`, t`This is getting personal.`],
  record: [t`A record! Fabulous!`, t`Your best yet. I am almost proud.`, t`New record! I taught you that.`],
  beaten: [t`There goes your friend.`, t`Challenge beaten. Do gloat.`],
  cheat: [t`I saw nothing.`, t`That will cost you a step.`, t`Our little secret.`, t`Tut, tut. Once more, then.`],
  slip: [t`Oops. Once more.`, t`I will pretend I missed that.`, t`Deep breath. Again.`],
  resume: [t`Where were we?`, t`Oh, you are back.`, t`I kept it warm for you.`],
  sympathy: [t`So close. Sort of.`, t`There, there.`, t`It happens to the best. And you.`, t`Chin up. One more go?`],
  triumph: [t`Out, but what a run!`, t`Frame that one.`, t`You may tell people you know me.`],
  surrender: [t`I am out of notes. You win.`, t`Fine. You are the fabulous one.`],
  duel: [t`I shall just watch.`, t`Ooh, nasty.`, t`No biting.`, t`The tension!`, t`I would not have picked that.`],
  verdict: [t`Shake hands, now.`, t`I knew it all along.`, t`Losers make the tea.`],
};
