import { select, t } from '@lingui/core/macro';
import { capitalised, nameOption } from '@parlour/play/words';
import { course } from '../content/levels.ts';
import type { Level } from '../rules/level.ts';

// oxfmt-ignore
const LEVELS: Record<string, [name: string, lesson: string] | undefined> = {
  'first-breeze': [t`First Breeze`, t`Turn each vane until it points the way the wind blows. Vanes turn clockwise, a step at a time.`],
  'change-in-the-air': [t`Change in the Air`, t`The wind can blow any way. The gold mark on each dial shows where.`],
  'the-long-way-round': [t`The Long Way Round`, t`A vane one step past the wind needs seven more. Undo is cheaper than overshooting.`],
  'two-cogs': [t`Two Cogs`, t`Vane 1 drags vane 2 with it, by the shaft under the street. Set the one that drags first.`],
  'bell-rope': [t`Bell Rope`, t`Links do not chain: each vane turns only the next. Work along the street.`],
  'down-the-lane': [t`Down the Lane`, t`A longer chain. A vane that looks right may still be dragged away.`],
  'against-the-grain': [t`Against the Grain`, t`Links are one-way, and these run from right to left.`],
  'town-crier': [t`Town Crier`, t`One vane turns all the others. Nothing turns it back.`],
  'two-masters': [t`Two Masters`, t`Two vanes drag the same one. Their steps add up.`],
  'muddled-mews': [t`Muddled Mews`, t`A turn drags only the next vane. Follow the chain from its first to its last.`],
  'who-goes-first': [t`Who Goes First?`, t`Start with the vane that nothing else moves.`],
  'leaving-home': [t`Leaving Home`, t`A vane on the wind may have to leave it, and go right round.`],
  'the-fork': [t`The Fork`, t`A shaft can branch, and drag two vanes at once.`],
  'the-old-lock': [t`The Old Lock`, t`A pinned vane cannot be turned by hand, but links still move it.`],
  'push-and-pull': [t`Push and Pull`, t`Two vanes turn each other. The pinned one tells you how to share the turns.`],
  'the-way-in': [t`The Way In`, t`A pinned vane hangs off this loop, and gives you a way in.`],
  'seven-stars': [t`Seven Stars`, t`Round an odd loop, each turn of your guess counts double. Go round once, and halve the miss.`],
  'the-back-lane': [t`The Back Lane`, t`Several solutions, and some take far more turns than others.`],
  'rusted-fast': [t`Rusted Fast`, t`A pinned vane cannot be turned by hand, but links still move it.`],
  'remote-control': [t`Remote Control`, t`Only vane 3 can move the pinned vane, and that settles vane 3.`],
  'tug-of-war': [t`Tug of War`, t`Two vanes turn each other. The pinned one tells you how to share the turns.`],
  'almshouses': [t`Almshouses`, t`Pinned vanes are clues. Read them first.`],
  'broken-ring': [t`Broken Ring`, t`A pinned vane hangs off this loop, and gives you a way in.`],
  'squall': [t`Squall`, t`Loops within loops.`],
  'spot-the-difference': [t`Spot the Difference`, t`Every vane has two movers or more. But vanes 1 and 2 share all but one, and that one makes up the gap.`],
  'the-silent-witness': [t`The Silent Witness`, t`The pinned vane has the same movers as another, and one more.`],
  'three-against-four': [t`Three Against Four`, t`Shared movers cancel out, however many there are.`],
  'clear-the-decks': [t`Clear the Decks`, t`There is nothing to compare until one vane is settled. Mark it, and look again.`],
  'past-the-post': [t`Past the Post`, t`A gap is counted clockwise. A vane that looks ahead may be nearly a whole circle behind.`],
  'twice-told': [t`Twice Told`, t`One comparison opens this end of the street. The far end needs another.`],
  'odd-one-out': [t`Odd One Out`, t`Add up the figures of vanes 1, 2 and 3. Every mover but one gives them two steps a turn. Is the sum odd?`],
  'two-by-two': [t`Two by Two`, t`Once the odd turns are made, the rest come in twos. Ask again, counting in twos.`],
  'all-but-one': [t`All But One`, t`Each vane moves all but one. Add up any three, and only one mover counts an odd number of times.`],
  'every-other-house': [t`Every Other House`, t`A ring of six gives nothing away. Add the pinned vane to two neighbours on the ring.`],
  'round-dance': [t`Round Dance`, t`A loop: nothing is first. Each vane’s shortfall is its own turns plus its neighbour’s.`],
  'maypole': [t`Maypole`, t`A loop with a tail. Set the loop, then the rest.`],
  'there-and-back': [t`There and Back`, t`A loop need not follow the arrows. This one closes through the pinned vane.`],
  'five-sails': [t`Five Sails`, t`A longer loop. Guess one vane’s turns, follow it round, and see how far out you are.`],
  'seven-sisters': [t`Seven Sisters`, t`Round an odd loop, each turn of your guess counts double. Go round once, and halve the miss.`],
  'cats-cradle': [t`Cat’s Cradle`, t`One guess runs two ways at once. See where they meet.`],
  'lock-and-key': [t`Lock and Key`, t`Two loops, and one drags the other. Odd and even gives a start, and going round gives the rest.`],
  'market-day': [t`Market Day`, t`Chains, pins and a loop together. Start with what is certain.`],
  'either-hand': [t`Either Hand`, t`These two move just the same vanes, so either will do.`],
  'square-dance': [t`Square Dance`, t`An even loop has many solutions. Here they are all as short as each other.`],
  'many-hands': [t`Many Hands`, t`Vanes 1 and 2 can share their turns any way. Give the work to the one that drags more with it.`],
  'short-cut': [t`Short Cut`, t`Several solutions, and some take far more turns than others.`],
  'half-way-house': [t`Half-Way House`, t`Two counts close an odd loop, four apart. The smaller is not always the cheaper.`],
  'false-economy': [t`False Economy`, t`Every guess closes an even loop. The vanes that hang off it decide the price.`],
  'six-bells': [t`Six Bells`, t`Several ways round, and a tail that cares which you take.`],
  'over-the-top': [t`Over the Top`, t`Vanes 1 and 2 are nearly home. It may pay to send them round again.`],
  'lammas': [t`Lammas`, t`Odd and even opens the way in, and then there is a price to compare.`],
  'michaelmas': [t`Michaelmas`, t`Compare, close a loop, and count the cost.`],
  'harvest-fair': [t`Harvest Fair`, t`A bigger village, but every step has a reason.`],
  'equinox-gale': [t`Equinox Gale`, t`Twelve roofs, and few easy ways in.`],
  'candlemas': [t`Candlemas`, t`Sixteen roofs. Unpick them one at a time.`],
  'the-whole-parish': [t`The Whole Parish`, t`Every roof in the village.`],
};

export const LEVEL_NAMES = Object.fromEntries(course.map(({ level: { id } }) => [id, LEVELS[id]?.[0] ?? id]));

export const lessonOf = ({ id = '' }: Level): string | undefined => LEVELS[id]?.[1];

export const nameOf = ({ id = '', title, difficulty, start }: Level): string =>
  LEVELS[id]?.[0] ??
  title ??
  (difficulty
    ? t`${select(difficulty, { other: `${capitalised(nameOption(difficulty))}` })} village of ${start.length}`
    : t`A shared village`);
