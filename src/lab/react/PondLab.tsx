import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { useHydrated } from '../../stage/hooks';
import { useOwnInput } from '../../stage/own-input';
import { useReporter } from '../../stage/report';
import { useStyles } from '../../stage/use-styles';
import { Charts } from './Charts';
import { ClassDoor } from './ClassDoor';
import { configOf, type LabConfig } from './config';
import type { Lab } from './lab';
import { Briefing, Explanation } from './Lesson';
import { Panels } from './Panels';
import { Ponds } from './Ponds';
import { LAB_STYLES } from './styles';
import { Transport } from './Transport';
import type { PondLabProps } from './types';
import { useInSight, useLab } from './use-lab';
import { useLink } from './use-link';

/** A pond to experiment on: sliders, live charts, a timeline, twin ponds, sweeps, and links that replay a run. */
export function PondLab(props: PondLabProps): ReactElement {
  const config = configOf(props);
  const report = useReporter(props.onError);
  useEffect(() => config.errors.forEach((error) => report(error)));
  // Another lesson is another lab: nothing of the last one's state makes sense in it.
  return <OneLab key={config.looks.lesson} props={props} config={config} report={report} />;
}

function OneLab({
  props,
  config,
  report,
}: {
  props: PondLabProps;
  config: LabConfig;
  report: Lab['report'];
}): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useStyles(root, LAB_STYLES);
  const [lab, notice] = useLab(props, config, report);
  useLink(lab, root);
  const inSight = useInSight(root);
  const ownInput = useOwnInput();
  const hydrated = useHydrated();
  const colours = Object.entries(lab.colours).map(([name, colour]) => [`--dpl-${name}`, colour]);
  const scheme = { colorScheme: lab.palette.base === 'night' ? 'dark' : 'light' };

  return (
    <div role="group" aria-label={lab.labels.name} {...config.attributes} {...ownInput}>
      {/* A server cannot adopt a sheet, and without one its HTML would be a jumble until the script came. */}
      {!hydrated && <style dangerouslySetInnerHTML={{ __html: LAB_STYLES }} />}
      <div
        ref={root}
        className="dpl"
        part="lab"
        style={{ ...Object.fromEntries(colours), ...scheme } as CSSProperties}
      >
        <div className={lab.run.twin ? 'dpl-layout dpl-twins' : 'dpl-layout'}>
          <Briefing lab={lab} />
          <Ponds lab={lab} inSight={inSight} />
          <Charts lab={lab} />
          <Transport lab={lab} notice={notice} />
          <Panels lab={lab} />
          <Explanation lab={lab} />
          <ClassDoor lab={lab} />
        </div>
      </div>
    </div>
  );
}
