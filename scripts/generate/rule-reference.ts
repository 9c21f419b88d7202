import type { Option } from '../../src/core/options';
import { presets } from '../../src/pond/sim/config/presets';
import { ruleTable } from '../../src/pond/sim/config/rule-table';

const code = (value: unknown): string => `\`${typeof value === 'string' ? `'${value}'` : value}\``;

function allowed(option: Option): string {
  if (option.kind === 'choice') return option.choices.map(code).join(', ');
  if (option.kind === 'text') return 'text';
  if (option.kind === 'boolean') return '`true`, `false`';
  if (option.kind !== 'number') return 'number or text';
  const [low, high] = option.limits.map((limit) => limit.toLocaleString('en-US'));
  return `${low} to ${high} ${option.integer ? '(whole)' : (option.unit ?? '')}`;
}

function section(group: string, rules: [string, Option][]): string {
  const rows = rules.map(([name, option]) => {
    const meaning = option.description + (option.atReset ? ' Applies at the next reset.' : '');
    return `| \`${name}\` | ${code(option.default)} | ${allowed(option)} | ${meaning} |`;
  });
  return [`## ${group}`, '', '| Rule | Default | Allowed | Meaning |', '|-|-|-|-|', ...rows].join('\n');
}

export function ruleReference(): string {
  const rules: [string, Option][] = Object.entries(ruleTable);
  const groups = [...new Set(rules.map(([, option]) => option.group))];
  const presetRows = Object.entries(presets).map(([name, preset]) => {
    const values = Object.entries(preset).map(([rule, value]) => `\`${rule}\` ${code(value)}`);
    return `| \`${name}\` | ${values.join(', ')} |`;
  });
  return `<!-- Made from src/pond/sim/config/rule-table.ts by \`npm run generate\`. Do not edit. -->

# Rules

Each rule is an option of \`createPond\` and \`usePond\`, a prop of \`<DuckPond>\`, and a kebab-case attribute of
\`<duck-pond>\`. Sizes are diameters in pond pixels. A change applies to the running pond unless its row says otherwise.
An interval shorter than a tick (0.01 s) means several a tick. [The simulation](simulation.md#bad-input) says what happens when two
rules contradict each other.

${groups
  .map((group) =>
    section(
      group,
      rules.filter(([, option]) => option.group === group),
    ),
  )
  .join('\n\n')}

## Presets

A rule comes from the defaults, then the \`preset\`, then what you give.

| Preset | Rules |
|-|-|
${presetRows.join('\n')}
`;
}
