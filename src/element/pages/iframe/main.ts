import { readQuery } from './read-query';
import { copyOldScore } from './storage-keys';

let shown = '';

function show(): void {
  const { tag, title, attributes, scoreKey, problems } = readQuery(location.href);
  const wanted = JSON.stringify([tag, attributes]);
  if (wanted === shown) return;
  shown = wanted;
  if (scoreKey) copyOldScore(scoreKey);
  const element = document.createElement(tag);
  for (const [name, text] of attributes) element.setAttribute(name, text);
  for (const problem of problems) console.error(`duck-pond: ${problem}`);
  document.title = title;
  document.querySelector('main')!.replaceChildren(element);
}

show();
// An address that changes only after its first # does not load the page again.
addEventListener('hashchange', show);
