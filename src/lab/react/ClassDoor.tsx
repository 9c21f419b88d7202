import { useEffect, useState, type ReactElement } from 'react';
import { useLatest } from '../../stage/hooks';
import type { Lab } from './lab';
import { warningOf } from './notices';

/** Fetches the class view when it is first opened, as no student needs it. Closed, it keeps its list. */
export function ClassDoor({ lab }: { lab: Lab }): ReactElement | null {
  const [code, setCode] = useState<typeof import('../class/ClassView')>();
  const latest = useLatest(lab);
  useEffect(() => {
    if (!lab.isClassOpen) return;
    import('../class/ClassView').then(setCode, (error) => {
      latest.current.setClassOpen(false);
      latest.current.showNotice(warningOf(error, latest.current.labels));
    });
  }, [lab.isClassOpen, latest]);
  return code ? <code.ClassView lab={lab} /> : null;
}
