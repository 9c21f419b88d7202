import { useState, type ReactElement } from 'react';
import type { WidgetError } from '../../../core/error';
import { layOut } from '../../../jewels/look/layout';
import { WIDGETS, type WidgetName } from '../widgets';
import { Choices, Field } from './Field';
import { tableOf, inForce, withValue } from './in-force';
import { Preview } from './Preview';
import { findProblems } from './problems';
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
  const [reported, setReported] = useState<readonly WidgetError[]>([]);
  // Counted so that Reset all also clears text that was typed and refused.
  const [resets, setResets] = useState(0);
  const set = designs[widget] ?? {};
  const change = (values: Values): void => setDesigns({ ...designs, [widget]: values });
  const settled = inForce(widget, set);
  const { given, values } = settled;
  const problems = findProblems(settled, reported);
  const design = { widget, values: given, base, aspect: aspectOf(widget, values) };
  const rows = Object.entries(tableOf(widget));
  const groupOf = ([name, row]: (typeof rows)[number]): string =>
    ADVANCED.includes(name) ? 'Advanced' : row.group;
  const groups = [...new Set([...FIRST_GROUPS[widget], ...rows.map(groupOf)])].sort(
    (a, b) => Number(a === 'Advanced') - Number(b === 'Advanced'),
  );
  const count = Object.keys(set).length;

  function resetAll(): void {
    change({});
    setResets(resets + 1);
  }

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
        <Preview key={widget} design={design} onErrors={setReported} />
        <p className="problems" role="status">
          {problems.summary}
        </p>
        <SnippetCard design={design} onBase={setBase} />
      </div>
      <section className="options" aria-label="Options" key={widget}>
        <div className="bar">
          <h2>{count ? `${count} ${count === 1 ? 'change' : 'changes'}` : 'All defaults'}</h2>
          <button type="button" disabled={!count} onClick={resetAll}>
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
                  key={`${name} ${resets}`}
                  {...{ name, row }}
                  value={row.kind === 'text' ? (set[name] ?? values[name]) : values[name]}
                  isSet={name in set}
                  problem={problems.ofFields[name]}
                  onChange={(value) => change(withValue(widget, set, name, value))}
                />
              ))}
          </details>
        ))}
      </section>
    </main>
  );
}
