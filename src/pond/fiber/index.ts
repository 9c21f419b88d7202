'use client';

import { sceneDoor } from '../react/scene-door';
import { SceneHost } from './SceneHost';

sceneDoor.setState({ SceneHost });

export { Floating, type FloatingProps } from './Floating';
export { PondScene, type PondSceneProps } from './PondScene';
export { usePondFrame, type PondFrame } from './use-pond-frame';
