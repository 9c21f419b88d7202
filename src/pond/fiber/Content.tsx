import { useMemo, type ReactElement, type ReactNode, type RefObject } from 'react';
import { Guard } from '../../stage/Guard';
import type { Runtime } from '../runtime/runtime';
import type { PondView } from '../runtime/view';
import { SpaceContext } from './space';

interface ContentProps {
  runtime: Runtime;
  view: PondView;
  guard: RefObject<Guard | null>;
  report(error: Error): void;
  children: ReactNode;
}

/** The page's fiber content in a pond. It is tried again after an error, whenever it is rendered anew. */
export function Content({ runtime, view, guard, report, children }: ContentProps): ReactElement {
  const space = useMemo(
    () => ({ runtime, view, fail: (cause: unknown) => guard.current?.fail(cause) }),
    [runtime, view, guard],
  );
  return (
    <SpaceContext.Provider value={space}>
      <Guard ref={guard} what="The scene" attempt={children} report={report}>
        {children}
      </Guard>
    </SpaceContext.Provider>
  );
}
