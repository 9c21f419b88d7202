import { useEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { failure, WidgetError } from '../../core/error';
import { changesBetween, isSame } from '../../core/given';
import { usePalette } from '../../pond/react/use-palette';
import { useRuntimeValue } from '../../pond/react/use-runtime';
import type { Changes } from '../../pond/sim/api/inputs';
import { matchesMedia, REDUCED_MOTION, useCommitEffect, useHydrated, useLatest } from '../../stage/hooks';
import { COLOURS } from '../charts/plot';
import { showError } from '../labels';
import { Player } from '../run/player';
import { withChanges } from '../run/record';
import { Run } from '../run/run';
import { findInFragment } from '../share/link';
import type { LabConfig, Setup } from './config';
import { randomSeed, type Lab, type Notice } from './lab';
import { linkKeyOf, openLink } from './opening';
import type { PondLabProps } from './types';

/** Makes one lab's run and keeps it in step with the props. It renders again a few times a second. */
export function useLab(props: PondLabProps, config: LabConfig, report: Lab['report']): [Lab, Notice | null] {
  const { setup, looks, labels, customRules } = config;
  const [player] = useState(() => {
    const made = new Player(new Run(setup.rules, setup.twin, customRules));
    made.setSpeed(looks.speed);
    return made;
  });
  const { clock, run } = player;
  useRuntimeValue(clock, () => clock.stats);
  const [notice, showNotice] = useState<Notice | null>(null);
  const [stages] = useState<Lab['stages']>(() => new Map());
  const [chosenComma, setDecimalComma] = useState<boolean>();
  const hydrated = useHydrated();
  const localComma = useMemo(() => hydrated && (0.5).toLocaleString().includes(','), [hydrated]);
  const palette = usePalette(looks.theme);

  const lab: Lab = {
    ...config,
    props,
    player,
    run,
    palette,
    colours: palette.base === 'night' ? COLOURS.dark : COLOURS.light,
    stages,
    decimalComma: chosenComma ?? localComma,
    setDecimalComma,
    showNotice,
    report,
    change(action) {
      try {
        player.change(action);
        showNotice(null);
      } catch (error) {
        showNotice({ text: showError(error, labels), warns: true });
      }
    },
    apply: (input) => player.whenStill(() => lab.change(() => run.apply(input))),
    travel: (seek) =>
      seek.catch((error: Error) => {
        clock.setPlaying(false);
        showNotice({ text: error.message, warns: true });
        report(error);
        return false;
      }),
  };

  useCommitEffect(() => player.setSpeed(looks.speed), [player, looks.speed]);
  useCommitEffect(() => {
    if (looks.autoplay && !matchesMedia(REDUCED_MOTION)) clock.setPlaying(true);
  }, [clock, looks.autoplay]);
  useEffect(() => () => player.stopSeeking(), [player]);
  useSetup(lab);
  useLink(lab);
  return [lab, notice];
}

/** A rule prop that changes is like a slider that moves. A new seed or twin starts again. */
function useSetup({ setup, player, report }: Lab): void {
  const applied = useRef<{ setup: Setup; mounted: boolean }>({ setup, mounted: false });
  const text = JSON.stringify(setup);
  useCommitEffect(() => {
    const [{ setup: before, mounted }, after] = [applied.current, JSON.parse(text) as Setup];
    applied.current = { setup: after, mounted: true };
    const changes: Changes = changesBetween(before.rules, after.rules);
    // Picked only now, so that a server and the browser first draw the same pond.
    if (after.rules.seed === 'random' && (!mounted || 'seed' in changes)) changes.seed = randomSeed();
    const newTwin = !isSame(before.twin, after.twin);
    if (!newTwin && Object.keys(changes).length === 0) return;
    try {
      player.change((run) => {
        if (!newTwin && !('seed' in changes)) run.apply({ type: 'rules', changes });
        else run.restart(withChanges(run.ponds[0].given, changes), newTwin ? after.twin : run.twin);
      });
    } catch (error) {
      report(error as Error);
    }
  }, [text, player, report]);
}

/** Opens the `link` prop, or else this lab's part of the page's fragment, which it reads and never writes. */
function useLink(lab: Lab): void {
  const latest = useLatest(lab);
  const [{ link }, key] = [lab.looks, linkKeyOf(lab)];
  useEffect(() => {
    if (link) {
      void openLink(latest.current, link).then((error) => {
        if (error)
          latest.current.report(
            failure(
              error instanceof WidgetError ? error.code : 'damaged',
              `link cannot be opened. ${error.message}`,
              error,
            ),
          );
      });
      return;
    }
    let opened: string | undefined;
    const look = (): void => {
      const found = findInFragment(location.hash, key);
      if (found && found !== opened) void openLink(latest.current, found);
      opened = found;
    };
    look();
    addEventListener('hashchange', look);
    return () => removeEventListener('hashchange', look);
  }, [latest, link, key]);
}

/** Whether any of an element is on screen. On a phone the pond may be out of sight while its chart is not. */
export function useInSight(element: RefObject<Element | null>): boolean {
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    if (typeof IntersectionObserver !== 'function') return;
    const observer = new IntersectionObserver((entries) => setInSight(entries.at(-1)!.isIntersecting));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return inSight;
}
