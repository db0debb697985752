export interface GuideStep {
  text: string;
  /** The step is done once this many of each role stand or are planned, and this many people live there. */
  buildings?: Record<string, number>;
  people?: number;
}

/** The first scenario's guide. The step shown is the first that is not done. */
export const GUIDE: GuideStep[] = [
  {
    text: 'Build a Lumberjack close to the Warehouse. Carriers need a clear way to everything.',
    buildings: { logs: 1 },
  },
  { text: 'Build a Sawmill nearby, to turn logs into planks.', buildings: { planks: 1 } },
  { text: 'Build a Fishery. One feeds four houses.', buildings: { fish: 1 } },
  { text: 'Build four Houses. Each takes five people, for a plank apiece.', buildings: { house: 4 } },
  { text: 'Start the clock with 1×, and wait for 12 people. Their tax pays your upkeep.', people: 12 },
  {
    text: 'Build a second Fishery and four more Houses, as gold allows.',
    buildings: { fish: 2, house: 8 },
  },
  { text: 'Build a third Fishery and two more Houses.', buildings: { fish: 3, house: 10 } },
  { text: 'There is room for everyone. A second Lumberjack would hurry them along.', people: Infinity },
];
