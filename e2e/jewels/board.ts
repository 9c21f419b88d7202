import { Jewels, type JewelsGame } from 'duck-pond/jewels';
import { StrictMode, createElement } from 'react';
import { createRoot } from 'react-dom/client';

declare global {
  interface Window {
    game: JewelsGame;
    calls: Record<string, any[]>;
    showJewels(props: object): void;
  }
}

const root = createRoot(document.getElementById('root')!);
const names = ['onReady', 'onMatch', 'onScore', 'onShuffle', 'onEnd', 'onError'];
window.calls = Object.fromEntries(names.map((name) => [name, []]));
const record = (name: string) => (value: unknown) =>
  window.calls[name].push(value instanceof Error ? value.message : value);

window.showJewels = (props) => {
  const callbacks = Object.fromEntries(names.map((name) => [name, record(name)]));
  const ref = (game: JewelsGame) => void (window.game = game);
  root.render(createElement(StrictMode, null, createElement(Jewels, { ...props, ...callbacks, ref })));
};
window.showJewels(JSON.parse(new URLSearchParams(location.search).get('props') ?? '{}'));
