import { FIGURE_PROPS } from '../../../pond/theme/figures';
import { WIDGETS } from '../widgets';
import { toDataUrl } from './files';
import { elementFor, type Design } from './snippets';

const IMAGES = [...FIGURE_PROPS, 'poster', 'spriteSheet', 'cellBackground'];

async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status}`);
  return response;
}

/** A whole page with the widget's code and images inside it, which needs no server. */
export async function writeOneFile(design: Design, pageColor: string): Promise<Blob> {
  const response = await fetchOk('duck-pond.full.js').catch(() => {
    throw new Error(
      'duck-pond.full.js could not be read. Open this page from a web server that has the whole embed folder.',
    );
  });
  // Either of these would end the script early.
  const code = (await response.text()).replace(/<(?=\/script|!--)/gi, '\\x3c');
  const values = { ...design.values };
  for (const name of IMAGES.filter((image) => /^https?:/i.test(`${values[image]}`))) {
    const image = await fetchOk(`${values[name]}`).catch(() => undefined);
    // One that its host will not share stays an address.
    if (image) values[name] = await toDataUrl(await image.blob());
  }
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${WIDGETS[design.widget].title}</title>
<body style="margin: 0; background: ${pageColor}">
${elementFor({ ...design, values })}
<script>${code}</script>
</html>
`;
  return new Blob([page], { type: 'text/html' });
}
