import { useEffect, useState, type ReactNode } from 'react';
import { useModule } from '../../stage/use-module';
import type { Sheet } from '../look/sheet';
import { JewelsError } from '../model/error';

const loadIcons = (): Promise<typeof import('./Icons')> => import('./Icons');

/** The sheet that `images` makes, if there are any, and what must be rendered for it to come. */
export function useIcons(
  images: readonly string[],
  kinds: number,
  report: (error: Error) => void,
): { sheet?: Sheet; loader?: ReactNode } {
  const [made, setMade] = useState<Sheet>('loading');
  const count = images.length;
  const module = useModule('images', count > 0, loadIcons, report);
  useEffect(() => {
    const message = `images has ${count} of the ${kinds} kinds in play, so our jewels stand in for the rest.`;
    if (count > 0 && count < kinds) report(new JewelsError(message, ['images'], { code: 'contradiction' }));
  }, [count, kinds, report]);
  if (count === 0 || module === null) return {};
  return { sheet: made, loader: module && <module.Icons {...{ images, kinds, report }} onSheet={setMade} /> };
}
