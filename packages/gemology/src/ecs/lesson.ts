// Show why: tables that might be are laid over the one that is, which stays as it was.
import { need, put } from '@parlour/play/ecs';
import type { World } from 'koota';
import { indexOf, socketsOf } from './sockets.ts';
import { Lesson, Supposed, type Slide } from './traits.ts';

/** Goes back to the real table. False if that was on show already. */
export function leaveSlides(world: World): boolean {
  const lesson = world.get(Lesson);
  if (!lesson || lesson.shown === 0) return false;
  for (const socket of world.query(Supposed)) socket.remove(Supposed);
  put(world, Lesson, { ...lesson, shown: 0 });
  return true;
}

/** Shows the next slide, or after the last, the real table again. */
export function nextSlide(world: World): Slide | undefined {
  const { slides, shown } = need(world, Lesson);
  const slide = slides[shown];
  if (!slide) return void leaveSlides(world);
  const slots = slide.board.flat();
  const marked = slide.cells.map((cell) => indexOf(world, cell));
  socketsOf(world).forEach((socket, index) => {
    const mark = marked.includes(index) ? (slide.isLoss ? 'lost' : 'marked') : undefined;
    put(socket, Supposed, { slot: slots[index], mark });
  });
  put(world, Lesson, { slides, shown: shown + 1 });
  return slide;
}
