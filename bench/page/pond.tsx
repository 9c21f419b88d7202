import { createRoot } from 'react-dom/client';
import { DuckPond, type PondHandle } from '../../src';

/** Shows a pond as an app would, and resolves once it has drawn. */
function show(rules: object): Promise<void> {
  return new Promise((onReady) => {
    const keep = (pond: PondHandle | null) => void Object.assign(window, { pond });
    const box = document.getElementById('box')!;
    createRoot(box).render(<DuckPond {...rules} quality="high" ref={keep} onReady={() => onReady()} />);
  });
}

Object.assign(window, { show });
