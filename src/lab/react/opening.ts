import { fill } from '../../core/fill';
import { showError } from '../labels';
import { asDamage } from '../share/check-record';
import { readLink } from '../share/link';
import { checkFileSize, readPondFile } from '../share/pond-file';
import type { Lab } from './lab';

export function linkKeyOf({ looks: { linkKey, lesson } }: Lab): string {
  return linkKey || (lesson === 'none' ? 'pond-lab' : lesson);
}

/** Replays a link up to its moment. If it is refused, the student is told, and the error is returned. */
export async function openLink(lab: Lab, text: string): Promise<Error | undefined> {
  const { player, run, labels } = lab;
  try {
    const { record, fingerprint, otherEngine } = readLink(text);
    asDamage(() => player.change(() => run.open(record)));
    player.clock.setPlaying(false);
    lab.showNotice(otherEngine ? { text: labels.linkOtherEngine, warns: true } : null);
    const arrived = await lab.travel(player.seek(record.tick));
    // A slider moved on the way has since been applied, and the run is no longer the shared one.
    if (!arrived || otherEngine || run.inputs.length > record.inputs.length) return undefined;
    lab.showNotice(
      run.fingerprint() === fingerprint
        ? { text: labels.linkOpened }
        : { text: labels.linkDiffers, warns: true },
    );
    return undefined;
  } catch (error) {
    lab.showNotice({ text: fill(labels.linkRefused, { reason: showError(error, labels) }), warns: true });
    return error as Error;
  }
}

export async function openFile(lab: Lab, file: File): Promise<void> {
  const { player, run, labels } = lab;
  try {
    checkFileSize(file.size);
    const { record, outcome, otherEngine } = readPondFile(new Uint8Array(await file.arrayBuffer()));
    asDamage(() => player.change(() => run.open(record, outcome)));
    player.clock.setPlaying(false);
    lab.showNotice(
      otherEngine
        ? { text: labels.fileOtherEngine, warns: true }
        : { text: fill(labels.fileOpened, { name: file.name }) },
    );
  } catch (error) {
    lab.showNotice({ text: fill(labels.fileRefused, { reason: showError(error, labels) }), warns: true });
  }
}
