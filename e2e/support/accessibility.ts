import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds within a selector, a line for each element at fault. */
export async function findViolations(page: Page, within = 'html'): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (selector) => (window as any).axe.run(selector) as Promise<axe.AxeResults>,
    within,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
