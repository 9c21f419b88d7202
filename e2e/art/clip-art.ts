/** Images as clients have them, drawn in the browser. */
const svgUrl = (viewBox: string, shapes: string) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes}</svg>`)}`;

/** An SVG with no width. It faces left. */
export const SIDE_DUCK = svgUrl(
  '0 0 120 100',
  `<path d="M20 62c0-14 16-18 32-14s38 8 58-10c8 30-8 56-48 56-26 0-42-12-42-32z" fill="#ffd21f"/>
  <circle cx="42" cy="30" r="24" fill="#ffd83d"/><path d="M23 27c-8 3-14 1-20-1 0 12 12 18 23 15z" fill="#ff6a2b"/>
  <path d="M52 62c14 2 26 2 38-4 0 16-12 24-24 22-8-2-14-8-14-18z" fill="#f5b400"/>
  <circle cx="35" cy="24" r="4" fill="#222"/><circle cx="34" cy="22.500" r="1.300" fill="#fff"/>`,
);

/** A boat from above. It points up. */
export const TOP_BOAT = svgUrl(
  '0 0 100 100',
  `<path d="M50 2c22 22 26 56 20 94H30C24 58 28 24 50 2z" fill="#e23d3d"/>
  <path d="M50 14c15 18 18 44 14 75H36c-4-31-1-57 14-75z" fill="#fff3dc"/><rect x="41" y="48" width="18" height="26" rx="4" fill="#2455a4"/>`,
);

function paint(
  width: number,
  height: number,
  type: string,
  draw: (context: CanvasRenderingContext2D) => void,
) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d')!);
  return canvas.toDataURL(type);
}

/** The duck, small and off centre: on nothing in a PNG, or on white in a JPEG. */
export async function paddedDuck(type: 'image/png' | 'image/jpeg') {
  const duck = Object.assign(new Image(), { src: SIDE_DUCK });
  await duck.decode();
  return paint(1400, 900, type, (context) => {
    context.fillStyle = type === 'image/png' ? 'transparent' : 'white';
    context.fillRect(0, 0, 1400, 900);
    context.drawImage(duck, 150, 380, 480, 400);
  });
}

/** A sunset, 4,000 px wide. */
export const photo = () =>
  paint(4000, 3000, 'image/jpeg', (context) => {
    const sky = context.createLinearGradient(0, 0, 0, 3000);
    ['#3b2a7a', '#e8597a', '#ffc46b'].forEach((colour, i) => sky.addColorStop(i / 3, colour));
    context.fillStyle = sky;
    context.fillRect(0, 0, 4000, 3000);
    context.fillStyle = '#fff6c9';
    context.arc(2000, 1700, 600, 0, 7);
    context.fill();
    context.fillStyle = '#1c2f55';
    context.fillRect(0, 2000, 4000, 1000);
  });
