// How lists tell of a puzzle: its name, its kind and its result.
import { plural, t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { clockTime, commaList, nameOption } from '@parlour/play/words';
import { parseBoard } from '../rules/board.ts';
import type { Setup } from '../rules/play/game.ts';

/** By id, in the page's order. */
// oxfmt-ignore
export const LEVEL_NAMES: Record<string, string> = {
  'garden-gate': t`Garden Gate`, 'letter-t': t`Letter T`, 'letter-l': t`Letter L`, staircase: t`Staircase`,
  flag: t`Flag`, tick: t`Tick`, arrow: t`Arrow`, 'first-aid': t`First Aid`, lightning: t`Lightning`,
  chair: t`Chair`, 'wine-glass': t`Wine Glass`, heart: t`Heart`, cottage: t`Cottage`, duckling: t`Duckling`,
  'letter-q': t`Letter Q`, 'crescent-moon': t`Crescent Moon`, rainbow: t`Rainbow`, toadstool: t`Toadstool`,
  'fir-tree': t`Fir Tree`, tulip: t`Tulip`, teacup: t`Teacup`, 'music-notes': t`Music Notes`,
  apple: t`Apple`, crown: t`Crown`, goldfish: t`Goldfish`, cactus: t`Cactus`, key: t`Key`, candle: t`Candle`,
  anchor: t`Anchor`, 'sailing-boat': t`Sailing Boat`, umbrella: t`Umbrella`, 'ice-cream': t`Ice Cream`,
  butterfly: t`Butterfly`, whale: t`Whale`, cherries: t`Cherries`, rocket: t`Rocket`, spiral: t`Spiral`,
  snowman: t`Snowman`, castle: t`Castle`, 'ginger-cat': t`Ginger Cat`, porch: t`Porch`,
  'boot-room': t`Boot Room`, pantry: t`Pantry`, scullery: t`Scullery`, 'herb-bed': t`Herb Bed`,
  dovecote: t`Dovecote`, sundial: t`Sundial`, bakehouse: t`Bakehouse`, dairy: t`Dairy`,
  'potting-shed': t`Potting Shed`, orchard: t`Orchard`, 'duck-pond': t`Duck Pond`, paddock: t`Paddock`,
  stables: t`Stables`, smithy: t`Smithy`, granary: t`Granary`, 'mill-race': t`Mill Race`,
  'ice-house': t`Ice House`, 'well-court': t`Well Court`, 'rose-walk': t`Rose Walk`,
  'bowling-green': t`Bowling Green`, orangery: t`Orangery`, aviary: t`Aviary`, boathouse: t`Boathouse`,
  'summer-house': t`Summer House`, gatehouse: t`Gatehouse`, drawbridge: t`Drawbridge`, barbican: t`Barbican`,
  cloister: t`Cloister`, chapel: t`Chapel`, vestry: t`Vestry`, 'bell-tower': t`Bell Tower`,
  armoury: t`Armoury`, guardroom: t`Guardroom`, ramparts: t`Ramparts`, watchtower: t`Watchtower`,
  'priest-hole': t`Priest Hole`, 'back-stairs': t`Back Stairs`, 'music-room': t`Music Room`,
  'morning-room': t`Morning Room`, 'long-gallery': t`Long Gallery`, library: t`Library`,
  'map-room': t`Map Room`, scriptorium: t`Scriptorium`, 'counting-house': t`Counting House`,
  'wine-cellar': t`Wine Cellar`, undercroft: t`Undercroft`, crypt: t`Crypt`, 'deer-park': t`Deer Park`,
  'water-meadow': t`Water Meadow`, 'great-hall': t`Great Hall`, ballroom: t`Ballroom`,
  'banqueting-house': t`Banqueting House`, tiltyard: t`Tiltyard`, 'knot-garden': t`Knot Garden`,
  'yew-maze': t`Yew Maze`, grotto: t`Grotto`, 'grand-terrace': t`Grand Terrace`, observatory: t`Observatory`,
  'clock-tower': t`Clock Tower`, 'hall-of-mirrors': t`Hall of Mirrors`, treasury: t`Treasury`,
  'jewel-house': t`Jewel House`, 'secret-passage': t`Secret Passage`, 'council-chamber': t`Council Chamber`,
  'robing-room': t`Robing Room`, antechamber: t`Antechamber`, 'privy-garden': t`Privy Garden`,
  'the-keep': t`The Keep`, 'throne-room': t`Throne Room`, coronation: t`Coronation`,
  gemini: t`Gemini`, castor: t`Castor`, pollux: t`Pollux`, lyra: t`Lyra`,
  vega: t`Vega`, altair: t`Altair`, deneb: t`Deneb`, cygnus: t`Cygnus`,
  sirius: t`Sirius`, procyon: t`Procyon`, orion: t`Orion`, rigel: t`Rigel`,
  bellatrix: t`Bellatrix`, capella: t`Capella`, aldebaran: t`Aldebaran`, pleiades: t`Pleiades`,
  arcturus: t`Arcturus`, spica: t`Spica`, regulus: t`Regulus`, antares: t`Antares`,
  cassiopeia: t`Cassiopeia`, perseus: t`Perseus`, mizar: t`Mizar`, alcor: t`Alcor`,
  pegasus: t`Pegasus`, andromeda: t`Andromeda`, draco: t`Draco`, polaris: t`Polaris`,
  'southern-cross': t`Southern Cross`, 'milky-way': t`Milky Way`,
};

export const nameOf = ({ id, brought, credits }: Setup): string =>
  credits?.title ?? LEVEL_NAMES[id ?? ''] ?? (id || brought ? t`Custom board` : t`Endless`);

const starsName = (stars: number): string =>
  plural(stars, { 2: 'two stars', 3: 'three stars', other: '# stars' });

export function describeKind({ board, difficulty, unique }: Setup): string {
  const { size, stars } = parseBoard(board);
  const grade = difficulty ? nameOption(difficulty) : t`beyond the hints`;
  const kind = unique ? grade : t`several solutions`;
  return commaList([`${size}×${size}`, stars && starsName(stars), kind]);
}

export const describeResult = ({ score, facts }: Result): string =>
  facts?.hearts === undefined
    ? t`${clockTime(score)}, Relaxed`
    : t`${clockTime(score)}, ${plural(facts.hearts, { one: '# heart', other: '# hearts' })} left`;
