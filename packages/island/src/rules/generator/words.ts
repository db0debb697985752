import type { Random } from '@parlour/play';
import type { Problem } from './problems.ts';

// oxfmt-ignore
const NAMESAKES = [
  'Gannet', 'Puffin', 'Otter', 'Curlew', 'Heron', 'Seal', 'Tern', 'Petrel', 'Herring', 'Limpet', 'Samphire', 'Thrift',
  'Bramble', 'Rowan', 'Gorse', 'Heather', 'Lantern', 'Anchor', 'Kettle', 'Thimble', 'Fiddler’s', 'Cooper’s', 'Pilgrim’s', 'Tinker’s',
];

const WORDS: Record<Problem, { places: string[]; brief: string }> = {
  open: {
    places: ['Isle', 'Holm', 'Green'],
    brief: 'Woods, a shore and room to spare. Keep the walks short.',
  },
  copse: {
    places: ['Heath', 'Moor', 'Down'],
    brief: 'Only a few trees grow here. Save the ground beside them for lumberjacks.',
  },
  cliffs: {
    places: ['Head', 'Cliffs', 'Bluff'],
    brief: 'Cliffs ring most of the coast, and the fishing is at the far end from the woods.',
  },
  waist: {
    places: ['Neck', 'Narrows', 'Causeway'],
    brief: 'A narrow waist joins two halves, and the trees are all on one. Keep it clear.',
  },
  ridge: {
    places: ['Gap', 'Ridge', 'Fell'],
    brief: 'A ridge stands between the woods and the shore. Do not block the way through.',
  },
  purse: {
    places: ['Landing', 'Hope', 'Reach'],
    brief: 'There is gold for little more than a start. Taxpayers must pay for the rest.',
  },
  lagoon: {
    places: ['Bay', 'Cove', 'Haven'],
    brief: 'The land curls round a bay, so what looks near may be a long walk.',
  },
  crags: {
    places: ['Crags', 'Stones', 'Tor'],
    brief: 'Rocks break up the ground, and one building can close a lane.',
  },
  twins: {
    places: ['Sound', 'Twins', 'Strait'],
    brief: 'No carrier can cross the sound. Each isle that you settle must feed and house its own.',
  },
};

export function wordsFor(problem: Problem, random: Random): { name: string; brief: string } {
  const { places, brief } = WORDS[problem];
  return { name: `${random.pick(NAMESAKES)} ${random.pick(places)}`, brief };
}
