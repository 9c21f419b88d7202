import { useThree } from '@react-three/fiber';
import { Component, Suspense, useEffect, type ReactNode } from 'react';
import { AwakeContext } from './scene-context';

interface SceneRootProps {
  awake: boolean;
  onCommit(): void;
  onError(error: unknown): void;
  children: ReactNode;
}

/** Comes after the scene, so that its effect runs once the scene's own have. */
function CommitSignal({ onCommit }: Pick<SceneRootProps, 'onCommit'>): null {
  useThree((state) => state.size);
  useEffect(() => onCommit());
  return null;
}

/** The top of the fiber tree: it tells the surface when there is something new to draw, or an error. */
export class SceneRoot extends Component<SceneRootProps, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    const { awake, onCommit, children } = this.props;
    if (this.state.broken) return null;
    return (
      <AwakeContext.Provider value={awake}>
        <Suspense fallback={null}>
          {children}
          <CommitSignal onCommit={onCommit} />
        </Suspense>
      </AwakeContext.Provider>
    );
  }
}
