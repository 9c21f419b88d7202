import { TICKS_PER_SECOND } from '../../core/tick';
import type { LabLabels } from '../labels';
import { rounded, type Cell } from '../share/csv';
import { NO_WORK, WRITTEN } from '../share/work';
import type { HandIn } from './hand-in';

/** For a spreadsheet: a row for each student, and a column for each number that any of them has. */
export function classRows(handIns: readonly HandIn[], labels: LabLabels): Cell[][] {
  const figures = [...new Set(handIns.flatMap((handIn) => handIn.figures?.map(([label]) => label) ?? []))];
  const hasEstimates = handIns.some(({ opened }) => opened?.work?.estimate != null);
  const header = [
    ...[labels.studentName, labels.source, labels.lesson, labels.replay, labels.predicted],
    ...(hasEstimates ? [labels.estimate] : []),
    ...WRITTEN.map((name) => labels[name]),
    ...[labels.changed, labels.timeInSeconds, ...figures, labels.link],
  ];
  const rows = handIns.map((handIn) => {
    const { opened, source, otherLesson, remark, changes = [], given } = handIn;
    const [work, numbers] = [opened?.work ?? NO_WORK, new Map(handIn.figures)];
    return [
      ...[work.name, source, otherLesson ?? (opened ? labels.title : ''), remark, work.prediction],
      ...(hasEstimates ? [work.estimate] : []),
      ...WRITTEN.map((name) => work[name]),
      changes.join('; '),
      opened ? opened.record.tick / TICKS_PER_SECOND : null,
      ...figures.map((label) => rounded(numbers.get(label) ?? null)),
      typeof given === 'string' ? given.split(/[\t"]/)[0].trim() : '',
    ];
  });
  return [header, ...rows];
}
