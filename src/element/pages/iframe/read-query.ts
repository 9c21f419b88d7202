import { describeUnknown } from '../../../core/options';
import { findName, kebabCase, squash, tidy } from '../../../core/read-value';
import { outlines } from '../../loader/outlines';
import { describeStray } from '../../mount/read-given';
import { WIDGETS } from '../widgets';

interface Query {
  tag: string;
  title: string;
  attributes: [name: string, text: string][];
  problems: string[];
}

/** What the iframe page should show. Only options become attributes, so a link cannot add a handler or a style. */
export function readQuery(search: string): Query {
  // Editors escape an ampersand that was already escaped.
  const parameters = [...new URLSearchParams(search.replace(/&(amp;|#0?38;)+/gi, '&'))];
  const asked = tidy(parameters.find(([name]) => squash(name) === 'widget')?.[1] ?? '') || 'ducks';
  const [, found] =
    Object.entries(WIDGETS).find(([name, { tag }]) => [name, squash(tag)].includes(squash(asked))) ?? [];
  const { tag, title, family } = found ?? WIDGETS.ducks;
  const query: Query = { tag, title, attributes: [], problems: [] };
  if (!found)
    query.problems.push(`${describeUnknown('widget', asked, Object.keys(WIDGETS))} Showing "ducks".`);

  const known = Object.keys(outlines[family].kinds);
  for (const [parameter, text] of parameters.filter(([name]) => squash(name) !== 'widget')) {
    const name = findName(parameter, known);
    const problem = !name && describeStray(parameter, known);
    if (name) query.attributes.push([kebabCase(name), text]);
    if (problem) query.problems.push(problem);
  }
  return query;
}
