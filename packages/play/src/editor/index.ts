export { Assessment, drafting, type DraftLedger, type Sheet } from './drafting.ts';
export { defineDrafts, sheetEntries, type Drafts, type StoredDraft } from './drafts.ts';
export { defineKeptBoards, type KeptBoard, type KeptBoards } from './keptBoards.ts';
