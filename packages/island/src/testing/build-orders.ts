import type { Placement } from '../rules/content.ts';

/** For each scenario, a way to win within par: each building goes up as soon as there is gold for it. */
export const BUILD_ORDERS: Record<string, string> = {
  'first-landing': `
    House 7,8; House 10,7; House 7,6; Lumberjack 9,7; Sawmill 7,9; House 9,10; Fishery 9,9; House 7,7;
    Fishery 7,10; Lumberjack 10,6; House 6,7; House 10,9; House 6,11; Fishery 9,11; House 8,3; House 7,5;
    House 11,9`,
  'timber-and-tide': `
    House 10,2; Fishery 15,5; House 8,7; House 7,4; House 10,4; Sawmill 9,6; Lumberjack 6,2; Lumberjack 4,5;
    House 6,6; House 9,3; House 6,4; Fishery 11,9; Fishery 12,9; House 7,3; House 10,6; House 6,7;
    House 8,6; House 8,1`,
  'the-pass': `
    Fishery 13,2; Lumberjack 3,5; Sawmill 6,6; House 12,5; House 14,4; House 12,4; House 14,6; Fishery 16,4;
    Warehouse 13,4; House 15,6; Lumberjack 2,6; House 12,7; House 15,4; House 12,6; Fishery 13,10;
    House 15,8; House 14,2; House 12,2; Fishery 17,6; House 15,2; House 14,8; House 17,5; House 11,6;
    House 16,3`,
  'the-skerry': `
    House 2,5; Lumberjack 2,2; Lumberjack 4,1; House 6,3; Sawmill 4,4; House 4,2; Fishery 5,1; Fishery 1,4;
    House 7,2; House 5,4; Sheep farm 6,1; House 3,6; Weaver 4,5`,
  'the-lagoon': `
    Warehouse 14,9; Lumberjack 13,9; Lumberjack 14,11; Sawmill 14,8; Fishery 7,8; House 5,7; House 3,9;
    House 3,7; House 5,9; House 3,6; Fishery 7,7; House 5,6; House 2,9; Sheep farm 2,7; Weaver 5,10;
    Sheep farm 3,10; Warehouse 4,3; House 4,2; House 4,5; House 3,4; Sheep farm 6,3; Fishery 3,2; House 4,4;
    House 5,5`,
  'three-sisters': `
    Lumberjack 1,2; Sawmill 3,4; House 5,2; House 2,4; Lumberjack 3,1; House 1,4; House 5,4; Fishery 5,3;
    House 3,2; Fishery 0,3; Weaver 4,5; Sheep farm 4,1; Warehouse 12,3; Lumberjack 15,3; Fishery 12,1;
    House 10,3; House 11,4; Sawmill 13,2; House 12,4; Sheep farm 11,2; Weaver 14,2; Fishery 13,5;
    Lumberjack 7,10; Warehouse 8,9; House 15,4; Sawmill 8,8; Fishery 10,8; House 9,8; House 10,10;
    House 7,8; Sheep farm 9,10; Weaver 11,9; House 6,8`,
  'the-great-isle': `
    Sawmill 12,13; Lumberjack 15,13; Fishery 13,11; House 10,15; House 12,15; House 9,15; Lumberjack 16,12;
    Fishery 12,10; House 10,13; House 12,16; House 12,12; Lumberjack 17,15; Sawmill 13,13; Sheep farm 13,15;
    Weaver 10,12; House 10,16; House 9,13; House 10,17; Fishery 14,11; Warehouse 16,10; Lumberjack 18,11;
    Lumberjack 19,12; Sawmill 15,10; Fishery 15,7; Fishery 21,10; House 17,9; House 17,8; House 19,9;
    House 15,12; House 17,7; House 19,11; House 18,9; Sheep farm 15,5; Weaver 17,6; Sheep farm 16,14;
    House 20,12; House 21,12; Fishery 14,6; Sheep farm 17,4; Warehouse 6,19; Lumberjack 3,19;
    Lumberjack 5,21; Sawmill 7,19; Fishery 6,22; Fishery 7,22; House 5,18; House 7,18; House 5,20;
    House 7,17; House 5,17; Sheep farm 7,16; Weaver 7,20; Sheep farm 5,16; House 4,16; House 3,17;
    House 3,18; House 6,15; Fishery 8,21; Sheep farm 1,20; House 5,22; House 1,19; House 2,18`,
};

/** "House 3,4; Sawmill 5,6" */
export const placements = (text: string): Placement[] =>
  [...text.matchAll(/([A-Z][a-z ]+) (\d+),(\d+)/g)].map(([, kind, x, y]) => ({ kind, x: +x, y: +y }));
