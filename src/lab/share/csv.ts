import { dsvFormat } from 'd3-dsv';
import { TICKS_PER_SECOND } from '../../core/tick';
import type { SweepRun } from '../../pond/sim/api/sweep';
import { forgiveRules, resolveRules } from '../../pond/sim/config/resolve-rules';
import { ruleHeading, type LabLabels } from '../labels';
import { rulesOfPonds, withChanges, type RuleName } from '../run/record';
import type { Run } from '../run/run';
import { COUNTS, MEASURES, seriesOf } from '../run/sample';

type Cell = string | number | boolean | null;

/** Where spreadsheets write 1,5 they also expect semicolons between cells. */
export function toCsv(rows: readonly (readonly Cell[])[], decimalComma: boolean): string {
  const write = (cell: Cell): string => {
    if (typeof cell === 'number') return `${+cell.toFixed(6)}`.replace('.', decimalComma ? ',' : '.');
    // A leading apostrophe keeps text from being run as a formula.
    return `${cell ?? ''}`.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'");
  };
  const format = dsvFormat(decimalComma ? ';' : ',');
  // A spreadsheet that expects the other separator would split unquoted text there, and could find a formula.
  const quoted = (cell: Cell): string => {
    const text = format.formatValue(write(cell));
    return typeof cell === 'string' && /[,;\t]/.test(text) && text[0] !== '"' ? `"${text}"` : text;
  };
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(decimalComma ? ';' : ',')}\r\n`).join('')}`;
}

const rounded = (value: number | null): number | null => value && +value.toFixed(3);

/** A row for each pond and sample up to the moment shown, with each rule that changed or that the twin varies. */
export function runRows(run: Run, labels: LabLabels): Cell[][] {
  const { inputs, twin, tick: now } = run.record();
  const samples = run.samples.filter(({ tick }) => tick <= now);
  const changes = inputs.flatMap(([tick, input]) => (input.type === 'rules' ? [{ tick, ...input }] : []));
  const named = changes.flatMap(({ changes }) => Object.keys(changes)).filter((name) => name !== 'preset');
  const varied = [...new Set([...(twin ? [twin.rule] : []), ...named])] as RuleName[];
  const header = [
    ...(twin ? [labels.pond] : []),
    labels.seed,
    labels.timeInSeconds,
    ...([...COUNTS, 'size', 'speed', 'mealRate'] as const).map((name) => labels[name]),
    ...varied.map((name) => ruleHeading(name, labels)),
  ];
  const rows = run.ponds.flatMap(({ world }, pond) => {
    const mealRates = seriesOf(samples, pond, 'mealRate');
    let [given, applied] = [run.firstRules, 0];
    return samples.map(({ tick, readings }, index) => {
      while (changes[applied]?.tick <= tick) given = withChanges(given, changes[applied++].changes);
      const isKnown = varied.length > 0 && tick >= run.first;
      const rules = isKnown ? resolveRules(forgiveRules(rulesOfPonds(given, twin)[pond]).given) : null;
      const reading = readings[pond];
      return [
        ...(twin ? ['AB'[pond]] : []),
        world.seed,
        tick / TICKS_PER_SECOND,
        ...COUNTS.map((name) => reading[name]),
        ...[reading.size, reading.speed, mealRates[index]].map(rounded),
        ...varied.map((name) => rules?.[name] ?? null),
      ];
    });
  });
  return [header, ...rows];
}

export function sweepRows(rule: RuleName, runs: readonly SweepRun[], labels: LabLabels): Cell[][] {
  return [
    [ruleHeading(rule, labels), labels.seed, ...MEASURES.map((name) => labels[name]), labels.diedOut],
    ...runs.map((run) => [run.value, run.seed, ...MEASURES.map((name) => rounded(run[name])), +run.extinct]),
  ];
}
