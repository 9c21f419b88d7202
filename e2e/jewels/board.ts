// Shows <Jewels> with the props in `?props=`. `?mount=shadow` and `?mount=hydrate` change how it is mounted.
import { Jewels, type JewelsGame } from 'duck-pond/jewels';
import { StrictMode, createElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';

declare global {
  interface Window {
    game: JewelsGame;
    calls: Record<string, any[]>;
    serverHeight: number;
    showJewels(props: object): void;
  }
}

const names = ['onReady', 'onMove', 'onMatch', 'onScore', 'onShuffle', 'onEnd', 'onError'];
window.calls = Object.fromEntries(names.map((name) => [name, []]));
const record = (name: string) => (value: unknown) =>
  window.calls[name].push(value instanceof Error ? value.message : value);

function app(props: object) {
  const callbacks = Object.fromEntries(names.map((name) => [name, record(name)]));
  const ref = (game: JewelsGame) => void (window.game = game);
  return createElement(StrictMode, null, createElement(Jewels, { ...props, ...callbacks, ref }));
}

const query = new URLSearchParams(location.search);
const first = app(JSON.parse(query.get('props') ?? '{}'));
const host = document.getElementById('root')!;
let root: ReturnType<typeof createRoot>;
if (query.get('mount') === 'hydrate') {
  host.innerHTML = renderToString(first);
  window.serverHeight = host.offsetHeight;
  root = hydrateRoot(host, first);
} else {
  root = createRoot(query.get('mount') === 'shadow' ? host.attachShadow({ mode: 'open' }) : host);
  root.render(first);
}
window.showJewels = (props) => root.render(app(props));
