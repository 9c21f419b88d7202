// Shows a lab with the props in `?props=`. `?shadow` puts it in a shadow root, and `?night` gives it a custom rule.
// It is always in a form, as on many a worksheet, to which `?submit` adds a button.
import { Activity, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { PondLab } from 'duck-pond/lab';
import { defineRule } from 'duck-pond/sim';

const query = new URLSearchParams(location.search);
const box = document.getElementById('root')!;
const root = createRoot(query.has('shadow') ? box.attachShadow({ mode: 'open' }) : box);
const night = defineRule({
  name: 'night',
  step: (pond) => pond.time % 20 > 15 && pond.forEachDuck((duck) => duck.rest()),
});
const heard: unknown[][] = [];

function show(props: object | null, hidden = false) {
  root.render(
    <StrictMode>
      <form onSubmit={(event) => (event.preventDefault(), heard.push(['submit']))}>
        <Activity mode={hidden ? 'hidden' : 'visible'}>
          {props && (
            <PondLab
              customRules={query.has('night') ? [night] : []}
              onError={(error) => heard.push(['error', error.message])}
              onPredict={(prediction) => heard.push(['predict', prediction])}
              onShare={(link) => heard.push(['share', link])}
              {...props}
            />
          )}
        </Activity>
        {query.has('submit') && <button>Hand in</button>}
      </form>
    </StrictMode>,
  );
}

Object.assign(window, { show, heard });
show(JSON.parse(query.get('props') ?? '{}'));
