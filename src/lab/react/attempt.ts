import type { Lab } from './lab';
import { warningOf } from './notices';

/** Whatever goes wrong in it is told to the student. */
export async function attempt(lab: Lab, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    lab.showNotice(warningOf(error, lab.labels));
  }
}
