import { createElement, useState, type ReactElement } from 'react';
import { kebabCase } from '../../../core/read-value';
import { layOut } from '../../../jewels/look/layout';
import { WIDGETS, type WidgetName } from '../widgets';
import { Choices, Field } from './Field';
import { tableOf, inForce, withValue } from './in-force';
import { SnippetCard } from './SnippetCard';
import type { Values } from './snippets';

const NAMES = Object.keys(WIDGETS) as WidgetName[];
const FIRST_GROUPS: Record<WidgetName, string[]> = {
  ducks: ['Look', 'Ducks'],
  koi: ['Look', 'Koi'],
  jewels: ['Board'],
  lab: ['Lesson', 'Controls'],
};

/** Kept out of the way of the sliders that most people come for. */
const ADVANCED = ['quality', 'avoid', 'highScoreKey', 'link', 'linkPage', 'linkKey'];

function aspectOf(widget: WidgetName, values: Values): string | undefined {
  if (widget === 'lab') return undefined;
  if (widget !== 'jewels') return '5 / 3';
  const { width, height } = layOut(Number(values.columns), Number(values.rows));
  return (width / height).toFixed(3);
}

/** Needs the elements to be defined. `base` is the first guess at where the embed folder is hosted. */
export function Configurator({ base: firstBase }: { base: string }): ReactElement {
  const [widget, setWidget] = useState<WidgetName>('ducks');
  const [designs, setDesigns] = useState<Partial<Record<WidgetName, Values>>>({});
  const [base, setBase] = useState(firstBase);
  const given = designs[widget] ?? {};
  const setGiven = (values: Values): void => setDesigns({ ...designs, [widget]: values });
  const { values, problems } = inForce(widget, given);
  const rows = Object.entries(tableOf(widget));
  const groupOf = ([name, row]: (typeof rows)[number]): string =>
    ADVANCED.includes(name) ? 'Advanced' : row.group;
  const groups = [...new Set([...FIRST_GROUPS[widget], ...rows.map(groupOf)])].sort(
    (a, b) => Number(a === 'Advanced') - Number(b === 'Advanced'),
  );
  const count = Object.keys(given).length;

  // The preview takes the snippet's own attributes, and starts again for a rule that waits for a reset.
  const preview = createElement(WIDGETS[widget].tag, {
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [kebabCase(name), String(value)])),
    key: JSON.stringify(rows.filter(([, row]) => row.atReset).map(([name]) => values[name])),
  });

  return (
    <main className="configurator">
      <header>
        <h1>
          Make it <em>yours</em>
        </h1>
        <Choices
          label="Widget"
          choices={NAMES}
          value={widget}
          titleOf={(name) => WIDGETS[name].title}
          onChange={setWidget}
        />
      </header>
      <div className="result">
        <div className={`preview ${widget}`}>{preview}</div>
        <p className="problems" role="status">
          {problems.join(' ')}
        </p>
        <SnippetCard
          design={{ widget, values: given, base, aspect: aspectOf(widget, values) }}
          onBase={setBase}
        />
      </div>
      <section className="options" aria-label="Options" key={widget}>
        <div className="bar">
          <h2>{count ? `${count} ${count === 1 ? 'change' : 'changes'}` : 'All defaults'}</h2>
          <button type="button" disabled={!count} onClick={() => setGiven({})}>
            Reset all
          </button>
        </div>
        {groups.map((group) => (
          <details key={group} open={FIRST_GROUPS[widget].includes(group)}>
            <summary>{group}</summary>
            {rows
              .filter((entry) => groupOf(entry) === group)
              .map(([name, row]) => (
                <Field
                  key={name}
                  {...{ name, row }}
                  value={values[name]}
                  given={name in given}
                  onChange={(value) => setGiven(withValue(widget, given, name, value))}
                />
              ))}
          </details>
        ))}
      </section>
    </main>
  );
}
