/**
 * Makes a change that gives an element's children a new slot. That starts their CSS animations again, so a
 * headline would fade in twice; this puts each back to where it was.
 */
export function keepingAnimations(element: Element, change: () => void): void {
  const list = (): Animation[] =>
    (element.firstElementChild && element.getAnimations?.({ subtree: true })) || [];
  const identify = (animation: Animation): unknown[] => {
    const { target, pseudoElement } = animation.effect as KeyframeEffect;
    return [target, pseudoElement, (animation as CSSAnimation).animationName];
  };
  const before = new Map(list().map((old) => [old, { marks: identify(old), time: old.currentTime }]));
  change();
  for (const animation of list().filter((now) => !before.has(now))) {
    const marks = identify(animation);
    const old = [...before.values()].find((candidate) =>
      candidate.marks.every((mark, at) => mark === marks[at]),
    );
    // One that is driven by scrolling has no time to lose. One that was not listed had finished.
    if (animation.timeline === element.ownerDocument.timeline) animation.currentTime = old ? old.time : 1e9;
  }
}
