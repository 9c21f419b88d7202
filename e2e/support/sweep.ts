import { expect, type Frame } from '@playwright/test';

/** Runs a short sweep in the lab that a frame shows, and checks where it ran. */
export async function expectSweep(frame: Frame, runner: string): Promise<void> {
  await frame.getByRole('tab', { name: 'Sweep' }).click();
  await frame.getByLabel('Minutes a run').fill('0.1');
  await frame.getByRole('button', { name: 'Run sweep' }).click();
  const status = frame.locator('[part~=sweep-status]');
  await expect(status).toHaveAttribute('data-state', 'done');
  await expect(status).toHaveAttribute('data-runner', runner);
}
