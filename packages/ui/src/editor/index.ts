export { EditorDoor, type Boards } from './Boards.tsx';
export type { Desk, Editor, Verdict } from './editor.ts';
export { EditorFrame } from './EditorFrame.tsx';
export { editorPage } from './editorPage.tsx';
export { editorKeymap } from './keys.ts';
export { Tools } from './Tools.tsx';
export { usePainting } from './usePainting.ts';
export { takeAnyDigits } from './digits.ts';
