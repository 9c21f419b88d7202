import { createContext, useContext } from 'react';

export const AwakeContext = createContext(true);

/** In a scene: false while the stage is off screen or hidden. */
export function useAwake(): boolean {
  return useContext(AwakeContext);
}
