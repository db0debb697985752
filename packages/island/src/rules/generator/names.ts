// A generated island's name and brief are part of its board text, so these are a format, and never change.
import type { Random } from '@parlour/play';
import type { Content } from '../content.ts';

// oxfmt-ignore
const NAMESAKES = [
  'Gannet', 'Puffin', 'Otter', 'Curlew', 'Heron', 'Seal', 'Tern', 'Petrel', 'Herring', 'Limpet', 'Samphire', 'Thrift',
  'Bramble', 'Rowan', 'Gorse', 'Heather', 'Lantern', 'Anchor', 'Kettle', 'Thimble', 'Fiddler’s', 'Cooper’s', 'Pilgrim’s', 'Tinker’s',
];

const PLACES: Record<Problem, string[]> = {
  open: ['Isle', 'Holm', 'Green'],
  copse: ['Heath', 'Moor', 'Down'],
  cliffs: ['Head', 'Cliffs', 'Bluff'],
  waist: ['Neck', 'Narrows', 'Causeway'],
  ridge: ['Gap', 'Ridge', 'Fell'],
  purse: ['Landing', 'Hope', 'Reach'],
  lagoon: ['Bay', 'Cove', 'Haven'],
  crags: ['Crags', 'Stones', 'Tor'],
  twins: ['Sound', 'Twins', 'Strait'],
};

export const BRIEFS = {
  open: 'Woods, a shore and room to spare. Keep the walks short.',
  copse: 'Only a few trees grow here. Save the ground beside them for lumberjacks.',
  cliffs: 'Cliffs ring most of the coast, and the fishing is at the far end from the woods.',
  waist: 'A narrow waist joins two halves, and the trees are all on one. Keep it clear.',
  ridge: 'A ridge stands between the woods and the shore. Do not block the way through.',
  purse: 'There is gold for little more than a start. Taxpayers must pay for the rest.',
  lagoon: 'The land curls round a bay, so what looks near may be a long walk.',
  crags: 'Rocks break up the ground, and one building can close a lane.',
  twins: 'No carrier can cross the sound. Each isle that you settle must feed and house its own.',
};

/** What an island poses, which its brief tells. */
export type Problem = keyof typeof BRIEFS;

export const wordsFor = (problem: Problem, random: Random): Pick<Content, 'name' | 'brief'> => ({
  name: `${random.pick(NAMESAKES)} ${random.pick(PLACES[problem])}`,
  brief: BRIEFS[problem],
});
