import { raf } from '@react-spring/rafz';
import { Globals, SpringValue, type SpringConfig } from '@react-spring/three';
import { useThree } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { useAwake } from './scene-context';

// Importing @react-spring/three ties every spring on the page to fiber's loop, which would freeze the host's.
Globals.assign({ frameLoop: 'always' });
// It also has a host's own canvas call `advance` each frame, which warns unless springs are tied to it.
const advance = raf.advance;
raf.advance = () => {
  if (raf.frameLoop === 'demand') advance();
};

export { animated, config, easings, SpringValue, to, useSpring, useSprings } from '@react-spring/three';
export { useAwake };

/**
 * A spring to `start()` and to read in `useFrame`. It asks for frames while it moves, and waits while
 * `paused` or while nobody can see the stage.
 */
export function useStageSpring(initial: number, config?: SpringConfig, paused = false): SpringValue<number> {
  const invalidate = useThree((state) => state.invalidate);
  const [spring] = useState(() => new SpringValue(initial, { config, onChange: () => invalidate() }));
  const moving = useAwake() && !paused;
  useEffect(() => {
    if (moving) spring.resume();
    else spring.pause();
    return () => spring.pause();
  }, [spring, moving]);
  return spring;
}
