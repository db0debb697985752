/** What Fred says, by occasion. Each fits two lines of his screen. */
export const REMARKS = {
  greeting: [
    'Hello, human. Fancy losing?',
    'Fred here. Fabulous, as ever.',
    'Fresh batteries. Be afraid.',
    'I never forget. Do you?',
    'Go on. Press my buttons.',
  ],
  start: ['Watch closely.', 'An easy one to start.', 'Eyes on me.', 'Try to keep up.'],
  early: ['A goldfish could do that.', 'Lucky.', 'That was the warm-up.', 'Yawn.', 'Adorable. Again.'],
  middle: [
    'Hm. Not bad.',
    'Are you writing these down?',
    'Getting warm in here.',
    'Now it gets spicy.',
    'Still there?',
  ],
  late: [
    'Who built you?',
    'My circuits are sweating.',
    'Stop that at once.',
    'Are we related?',
    'This is getting personal.',
  ],
  record: ['A record! Fabulous!', 'Your best yet. I am almost proud.', 'New record! I taught you that.'],
  beaten: ['There goes your friend.', 'Challenge beaten. Do gloat.'],
  cheat: ['I saw nothing.', 'That will cost you a step.', 'Our little secret.', 'Tut, tut. Once more, then.'],
  slip: ['Oops. Once more.', 'I will pretend I missed that.', 'Deep breath. Again.'],
  resume: ['Where were we?', 'Oh, you are back.', 'I kept it warm for you.'],
  sympathy: [
    'So close. Sort of.',
    'There, there.',
    'It happens to the best. And you.',
    'Chin up. One more go?',
  ],
  triumph: ['Out, but what a run!', 'Frame that one.', 'You may tell people you know me.'],
  surrender: ['I am out of notes. You win.', 'Fine. You are the fabulous one.'],
  duel: ['I shall just watch.', 'Ooh, nasty.', 'No biting.', 'The tension!', 'I would not have picked that.'],
  verdict: ['Shake hands, now.', 'I knew it all along.', 'Losers make the tea.'],
} as const;

export type Occasion = keyof typeof REMARKS;
