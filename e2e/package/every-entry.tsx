// Stands in for the Vite example's main file, to build and type-check against the installed package.
import 'duck-pond/element';
import { Jewels } from 'duck-pond/jewels';
import { PondLab } from 'duck-pond/lab';
import { createRoot } from 'react-dom/client';

const ready = (name: string) => () => document.body.setAttribute(`data-${name}`, '');

document.addEventListener('pond-ready', () => {
  if (document.querySelector('duck-pond')!.pond!.rules.maxDucks === 8) ready('element')();
});
document.addEventListener('pond-eat', ({ detail }) => detail.duckId.toFixed());
// @ts-expect-error The tag types know each property's type.
document.createElement('duck-pond').maxDucks = true;

createRoot(document.getElementById('app')!).render(
  <>
    <duck-pond max-ducks={8} paused style={{ width: 100 }} />
    <Jewels onReady={ready('jewels')} style={{ width: 100 }} />
    <PondLab onReady={ready('lab')} />
  </>,
);
