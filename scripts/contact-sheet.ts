/** Draws the pond in every theme, box and pose: `npm run contact-sheet`, or `-- themes strips` for some. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { root } from './lib/entries';
import { withStudio } from './lib/studio';

const FOLDER = `${root}contact-sheet`;
const SHEETS = `import('/e2e/art/sheets.ts')`;

await withStudio(async (page) => {
  const known = await page.evaluate<string[]>(`${SHEETS}.then((sheets) => sheets.SHEET_NAMES)`);
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no sheet "${unknown}". Choose from ${known.join(', ')}.`);
  mkdirSync(FOLDER, { recursive: true });
  for (const name of asked.length ? asked : known) {
    const png = await page.evaluate<string>(`${SHEETS}.then((sheets) => sheets.drawSheet('${name}'))`);
    writeFileSync(`${FOLDER}/${name}.png`, png, 'base64');
    console.log(`contact-sheet/${name}.png`);
  }
});
