import { pointWithin } from '../../../stage/pointer';
import type { Engine } from '../../sim/api/engine';
import type { Point } from '../../sim/api/types';
import { boxToPond, fitPond } from '../../theme/fit';

/** From the picture's own pixels to the pond's. */
export function toPond(picture: HTMLElement, engine: Engine, { x, y }: Point): Point {
  const box = { width: picture.offsetWidth, height: picture.offsetHeight };
  return boxToPond(fitPond(box, engine.world.shore), x, y);
}

export function pointerToPond(
  picture: HTMLElement,
  engine: Engine,
  pointer: { clientX: number; clientY: number },
): Point {
  return toPond(picture, engine, pointWithin(picture, pointer));
}

const INTERACTIVE =
  'a,button,input,select,textarea,label,summary,img,video,[role=button],[role=link],[tabindex],[contenteditable]';
const TAP_SLOP = 8;
const RIPPLE_SPACING = 36;

/** Whether a click was meant for something that lies over the pond: a control, or some text. */
function isForContent(event: Event): boolean {
  const path = event.composedPath() as Element[];
  const hasText = [...path[0].childNodes].some((node) => node.nodeType === 3 && node.nodeValue?.trim());
  return (
    hasText ||
    path.slice(0, path.indexOf(event.currentTarget as Element)).some((at) => at.matches?.(INTERACTIVE))
  );
}

/** Hears taps and pointer moves over a box. It only listens, so the page scrolls and selects as it would. */
export function watchPointer(
  box: HTMLElement,
  onTap: (event: MouseEvent) => void,
  onGlide: (event: MouseEvent) => void,
): () => void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, passive: true };
  const apart = (a: MouseEvent, b: MouseEvent): number =>
    Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  let press: MouseEvent | undefined;
  let glide: MouseEvent | undefined;
  box.addEventListener('pointerdown', (event) => (press = event), options);
  box.addEventListener(
    'pointermove',
    (event) => {
      if (!glide || apart(event, glide) > RIPPLE_SPACING) onGlide((glide = event));
    },
    options,
  );
  // A swipe that scrolls makes no click.
  box.addEventListener(
    'click',
    (event) => {
      const dragged = press && apart(event, press) > TAP_SLOP;
      press = undefined;
      if (!dragged && !isForContent(event)) onTap(event);
    },
    options,
  );
  return () => listeners.abort();
}

interface Obstacle extends Point {
  width: number;
  height: number;
}

const MAX_AVOIDED = 64;

/** The elements that match a selector and lie over the picture, in pond pixels. A bad selector throws. */
export function findObstacles(picture: HTMLElement, engine: Engine, selector: string): Obstacle[] {
  const frame = picture.getBoundingClientRect();
  const obstacles: Obstacle[] = [];
  // From inside a shadow root, the elements are in the trees around it.
  for (let node: Node | undefined = picture; node; node = (node as ShadowRoot).host) {
    node = node.getRootNode();
    for (const element of (node as ParentNode).querySelectorAll(selector)) {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const outside =
        left >= frame.right || right <= frame.left || top >= frame.bottom || bottom <= frame.top;
      const coversAll = width >= frame.width && height >= frame.height;
      if (outside || coversAll || !width || !height) continue;
      const from = pointerToPond(picture, engine, { clientX: left, clientY: top });
      const to = pointerToPond(picture, engine, { clientX: right, clientY: bottom });
      obstacles.push({
        x: Math.round((from.x + to.x) / 2),
        y: Math.round((from.y + to.y) / 2),
        width: Math.ceil(to.x - from.x - 0.01),
        height: Math.ceil(to.y - from.y - 0.01),
      });
    }
  }
  return obstacles.slice(0, MAX_AVOIDED);
}
