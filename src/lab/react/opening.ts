import { fill } from '../../core/fill';
import { lessonOf, lessons } from '../lessons';
import { LabError } from '../run/lab-error';
import { firstRulesOf, withChanges, type RunRecord } from '../run/record';
import { asDamage } from '../share/check-record';
import { readLink } from '../share/link';
import { readPondFile, readText } from '../share/pond-file';
import { linkKeyOf, type Lab } from './lab';
import { warningOf, type Notice } from './notices';
import { describeHiddenRules } from './own-rules';

const joined = (...sentences: (string | false)[]): string => sentences.filter(Boolean).join(' ');

/** A run under another lesson's question would mislead. A lab with no lesson opens any. */
function checkLesson({ looks, setup }: Lab, record: RunRecord): void {
  const theirs = lessonOf(firstRulesOf(record));
  if (!theirs || looks.lesson === 'none' || [looks.lesson, lessonOf(setup.rules)].includes(theirs)) return;
  throw new LabError('otherLesson', lessons[theirs].words.title);
}

/** Why the run that was just opened may not suit this lab's question, if there is a reason. */
function misfit(lab: Lab, origin = linkKeyOf(lab)): string {
  const isOtherLab = !!lab.labels.question && origin !== linkKeyOf(lab);
  return joined(isOtherLab && fill(lab.labels.otherLab, { name: origin }), describeHiddenRules(lab));
}

/** The rules at the moment of the `link` prop count as the lab's own, even when a student's link opens instead. */
export function rememberAuthorsRules({ memory }: Lab, text: string): void {
  try {
    const { record } = readLink(text);
    memory.authorsRules = record.inputs.reduce(
      (rules, [, input]) => (input.type === 'rules' ? withChanges(rules, input.changes) : rules),
      firstRulesOf(record),
    );
  } catch {
    // Opening it says why.
    memory.authorsRules = undefined;
  }
}

/**
 * Replays a link up to its moment. If it is refused, the student is told, and the error is returned.
 * @param from The answers in the author's `link` prop are not a student's, and those in the address may be outdated.
 */
export async function openLink(
  lab: Lab,
  text: string,
  from?: 'author' | 'address',
): Promise<Error | undefined> {
  const { player, run, labels } = lab;
  try {
    const { record, origin, work, otherEngine, coversKoi, matches } = readLink(text);
    checkLesson(lab, record);
    asDamage(() => player.change(() => run.open(record)));
    player.clock.setPlaying(false);
    lab.showNotice(null);
    if (from !== 'author') lab.answers.show(work, from === 'address');
    // Judged on arrival, before any slider that was moved on the way takes effect.
    const judge = (): void => {
      const hasKoi = run.ponds.some(({ world }) => world.fish.length > 0);
      const [exact, elsewhere] = [matches(run), misfit(lab, text === lab.looks.link ? undefined : origin)];
      const verdict = exact
        ? joined(labels.linkOpened, otherEngine && hasKoi && !coversKoi && labels.koiUnchecked)
        : labels[otherEngine ? 'linkOtherEngine' : 'linkDiffers'];
      lab.showNotice({ text: joined(verdict, elsewhere), warns: !exact || !!elsewhere });
    };
    await lab.travel(player.seek(record.tick, judge));
    return undefined;
  } catch (error) {
    lab.showNotice(warningOf(error, labels, labels.linkRefused));
    return error as Error;
  }
}

export async function openFile(lab: Lab, file: File): Promise<void> {
  const { player, labels } = lab;
  try {
    const { record, outcome, origin, work, otherEngine } = readPondFile(await readText(file));
    checkLesson(lab, record);
    const checking = asDamage(() => player.openSaved(record, outcome));
    lab.answers.show(work);
    const [hasPast, elsewhere] = [player.run.first < record.tick, misfit(lab, origin)];
    const opened: Notice = {
      text: joined(fill(labels.fileOpened, { name: file.name }), elsewhere),
      warns: !!elsewhere,
    };
    lab.showNotice(opened);
    void checking.then((exact) => {
      const confirmed = { ...opened, text: joined(opened.text, labels.fileExact) };
      if (exact && hasPast) lab.showNotice((shown) => (shown === opened ? confirmed : shown));
      const verdict = labels[otherEngine ? 'fileOtherEngine' : 'fileDiffers'];
      if (exact === false) lab.showNotice({ text: joined(opened.text, verdict), warns: true });
    });
  } catch (error) {
    lab.showNotice(warningOf(error, labels, labels.fileRefused));
  }
}
