import { TICKS_PER_SECOND } from '../../core/tick';
import { formatTime } from '../../pond/react/format-time';
import { drawPoster } from '../../pond/theme/poster';
import { showRule } from '../labels';
import type { Lab } from './lab';

const TYPES: Record<string, string> = {
  csv: 'text/csv;charset=utf-8',
  json: 'application/json',
  png: 'image/png',
};

export function download(name: string, contents: string | Blob): void {
  const href = URL.createObjectURL(new Blob([contents], { type: TYPES[name.split('.').at(-1)!] }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const [WIDTH, HEIGHT, GAP, CAPTION] = [1000, 600, 24, 64];

/** Each pond and the open chart side by side, captioned so that the picture can stand alone in a report. */
export async function drawPicture(lab: Lab, chart: HTMLCanvasElement | null): Promise<Blob | null> {
  const { run, labels, colours, palette } = lab;
  const chartWidth = chart?.width ? (chart.width / chart.height) * HEIGHT : 0;
  const canvas = document.createElement('canvas');
  canvas.width = run.ponds.length * (WIDTH + GAP) + (chartWidth && chartWidth + GAP) + GAP;
  canvas.height = GAP + HEIGHT + CAPTION;
  const context = canvas.getContext('2d')!;
  context.fillStyle = colours.card;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.font = '26px system-ui, sans-serif';
  context.imageSmoothingQuality = 'high';
  const leftOf = (place: number): number => GAP + place * (WIDTH + GAP);
  if (chartWidth) context.drawImage(chart!, leftOf(run.ponds.length), GAP, chartWidth, HEIGHT);

  for (const pond of chartWidth && run.twin ? [0, 1] : []) {
    // The chart's own legend is not on its canvas.
    const [x, y] = [leftOf(2) + 80 + pond * 240, GAP + HEIGHT + 42];
    const colour = [colours.a, colours.b][pond];
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: 5 }).setLineDash(
      pond ? [12, 6] : [],
    );
    context.stroke(new Path2D(`M${x} ${y - 9}h48`));
    context.fillText(`${labels.pond} ${'AB'[pond]}`, x + 58, y, 170);
  }

  // Every pond is read before anything is awaited, so that all show one moment.
  const drawn = run.ponds.map(async ({ world }, pond) => {
    const caption = [
      run.twin && `${'AB'[pond]} (${showRule(run.twin.rule, world.rules[run.twin.rule], labels)})`,
      `${labels.seed}: ${world.seed}`,
      formatTime(world.tick / TICKS_PER_SECOND),
      `${labels.ducks}: ${world.ducks.count}`,
      `${labels.lilies}: ${world.lilies.count}`,
    ];
    context.fillStyle = colours.ink;
    context.fillText(caption.filter(Boolean).join('  ·  '), leftOf(pond), GAP + HEIGHT + 42, WIDTH);
    const poster = drawPoster(world, { ...palette, colours: palette.defaults });
    const { width, height } = world.shore;
    const picture = await lab.stages.get(pond)?.picture();
    if (picture) return context.drawImage(await createImageBitmap(picture), leftOf(pond), GAP, WIDTH, HEIGHT);

    const scale = Math.min(WIDTH / width, HEIGHT / height);
    context.save();
    context.translate(leftOf(pond), GAP);
    context.clip(new Path2D(`M0 0H${WIDTH}V${HEIGHT}H0z`));
    context.transform(scale, 0, 0, scale, (WIDTH - width * scale) / 2, (HEIGHT - height * scale) / 2);
    for (const { d, fill, opacity } of poster.paths) {
      Object.assign(context, { fillStyle: fill, globalAlpha: opacity }).fill(new Path2D(d));
    }
    context.restore();
  });
  await Promise.all(drawn);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
