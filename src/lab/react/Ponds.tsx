import { useCallback, useState, type ReactElement } from 'react';
import { WidgetError } from '../../core/error';
import { fill } from '../../core/fill';
import { magnitude } from '../../core/maths';
import { PondViewer } from '../../pond/react/PondViewer';
import { describeDuck } from '../../pond/sim/api/snapshot';
import type { Point } from '../../pond/sim/api/types';
import { findRow } from '../../pond/sim/storage/find-row';
import type { World } from '../../pond/sim/world';
import { TRAIT_COLOURS } from '../../pond/theme/trait-colours';
import { useLatest } from '../../stage/hooks';
import { LiveText } from '../../stage/LiveText';
import { UNSEEN } from '../../stage/styles';
import { TRAIT_LABELS, traitRange } from '../charts/run-plots';
import { showRule, type LabLabels } from '../labels';
import { TRAITS, type Trait } from '../lessons';
import { Button, Pills, Select } from './fields';
import type { Lab } from './lab';
import { warningOf } from './notices';

const TOOLS = {
  inspect: 'inspect',
  duck: 'placeDuck',
  lily: 'placeLily',
  rock: 'placeRock',
  food: 'placeFood',
} as const;
type Tool = keyof typeof TOOLS;

/** A tap this far outside a duck, as a share of the pond's width, still picks it: fingers are wide, and ducks move. */
const TAP_REACH = 0.1;

/** The pond or its twins, with the tools that act on them. */
export function Ponds({ lab, inSight }: { lab: Lab; inSight: boolean }): ReactElement {
  const { run, player, labels, looks } = lab;
  const latest = useLatest(lab);
  // A custom rule that fails stops the pond, which the student must be told as well as the author.
  const report = useCallback(
    (error: Error): void => {
      const { showNotice, labels, report } = latest.current;
      if (error instanceof WidgetError && error.code === 'ruleFailed') showNotice(warningOf(error, labels));
      report(error);
    },
    [latest],
  );
  const [tool, setTool] = useState<Tool>('inspect');
  const [colourBy, setColourBy] = useState<Trait | ''>(lab.lesson.colourBy ?? '');
  const [chosen, choose] = useState<{ pond: number; id: number } | null>(null);
  const [said, say] = useState('');
  const followed = chosen && run.ponds[chosen.pond] ? chosen : null;
  const colourRange = colourBy ? traitRange(run, colourBy) : ([0, 1] as const);
  const tools = (Object.keys(TOOLS) as Tool[]).filter(
    (name) => name !== 'food' || run.ponds[0].world.fish.length > 0,
  );

  const follow = (pond: number, id: number | undefined): void => {
    choose(id ? { pond, id } : null);
    say(id ? describe(run.ponds[pond].world, id, labels).join(' ') : labels.pickDuck);
  };
  const tap = (pond: number, { x, y }: Point): void => {
    if (tool === 'inspect') return follow(pond, nearestDuck(run.ponds[pond].world, { x, y }));
    // Whole pixels keep links short.
    lab.apply({ type: tool, x: Math.round(x) + 0, y: Math.round(y) + 0 });
    // The space makes a second tap a change, which is what gets said.
    say(fill(labels.placed, { tool: labels[TOOLS[tool]] }) + (said.endsWith(' ') ? '' : ' '));
  };
  const followNext = (): void => {
    const all = run.ponds.flatMap(({ world: { ducks } }, pond) =>
      Array.from(ducks.id.subarray(0, ducks.count), (id) => ({ pond, id })),
    );
    const isLater = ({ pond, id }: (typeof all)[number]): boolean =>
      !!followed && (pond > followed.pond || (pond === followed.pond && id > followed.id));
    const next = all.find(isLater) ?? all[0];
    follow(next?.pond, next?.id);
  };
  const [name, facts] = followed
    ? describe(run.ponds[followed.pond].world, followed.id, labels)
    : ['', tool === 'inspect' ? labels.pickDuck : labels.pickPlace];

  return (
    <div className="dpl-card dpl-ponds" part="ponds">
      <div className="dpl-views">
        {run.ponds.map(({ world }, pond) => (
          <div key={pond} className="dpl-view" part="pond">
            {run.twin && (
              <p className="dpl-badge" part="badge">
                <b className={`dpl-${'ab'[pond]}`}>{'AB'[pond]}</b>{' '}
                <LiveText>{showRule(run.twin.rule, world.rules[run.twin.rule], labels)}</LiveText>
              </p>
            )}
            <PondViewer
              pond={player.runtimes[pond].pond}
              props={{
                theme: looks.theme,
                quality: looks.quality,
                controls: false,
                labels: {
                  name: run.twin ? `${labels.pond} ${'AB'[pond]}` : labels.pond,
                  description: labels.description,
                  newChief: '',
                },
                onReady: pond === 0 ? lab.props.onReady : undefined,
                style: { borderRadius: 8 },
              }}
              report={report}
              marks={{
                highlightId: followed?.pond === pond ? followed.id : 0,
                colourBy: colourBy || null,
                colourRange,
              }}
              onTap={(at) => tap(pond, at)}
              tapLabel={fill(labels.marker, { tool: labels[TOOLS[tool]] })}
              onHandle={(handle) => lab.memory.stages.set(pond, handle)}
              runsUnseen={inSight}
              fixedShape
            />
          </div>
        ))}
        {colourBy && (
          <p className="dpl-scale" part="scale">
            <LiveText>{`${labels[TRAIT_LABELS[colourBy]]} ${colourRange[0]}`}</LiveText>
            <i style={{ background: `linear-gradient(90deg,${TRAIT_COLOURS})` }} />
            <LiveText>{colourRange[1]}</LiveText>
          </p>
        )}
      </div>
      <div className="dpl-row">
        <Pills
          label={labels.tools}
          part="tools"
          value={tool}
          choices={tools.map((name) => [
            name,
            name === 'inspect' ? labels.inspect : `+ ${labels[TOOLS[name]]}`,
          ])}
          onChange={setTool}
        />
        <Select<Trait | ''>
          label={labels.colourBy}
          part="colour-by"
          value={colourBy}
          choices={[
            ['', labels.plain],
            ...TRAITS.map((trait) => [trait, labels[TRAIT_LABELS[trait]]] as const),
          ]}
          onChange={setColourBy}
        />
      </div>
      <div className="dpl-inspector" part="inspector">
        <p>
          <b>
            <LiveText>{followed && run.twin && name ? `${'AB'[followed.pond]}: ${name}` : name}</LiveText>
          </b>{' '}
          <LiveText>{facts}</LiveText>
        </p>
        {followed && (
          <Button
            part="unfollow"
            heir="next-duck-button"
            look="icon"
            icon="M7 7l10 10M17 7 7 17"
            label={labels.unfollow}
            onClick={() => choose(null)}
          />
        )}
        <Button part="next-duck" look="quiet" label={labels.nextDuck} onClick={followNext} />
        <span role="status" style={UNSEEN}>
          <LiveText>{said}</LiveText>
        </span>
      </div>
    </div>
  );
}

function nearestDuck({ ducks, shore }: World, at: Point): number | undefined {
  let [nearest, least] = [undefined as number | undefined, shore.width * TAP_REACH];
  for (let row = 0; row < ducks.count; row++) {
    const gap = magnitude(ducks.x[row] - at.x, ducks.y[row] - at.y) - ducks.size[row] / 2;
    if (gap < least) [nearest, least] = [ducks.id[row], gap];
  }
  return nearest;
}

function describe(world: World, id: number, labels: LabLabels): [name: string, facts: string] {
  const row = findRow(world.ducks, id);
  if (row < 0) return ['', fill(labels.duckGone, { id })];
  const { size, speed, age, role, parent } = describeDuck(world, row);
  const facts = [
    fill(labels.duckFacts, { size: Math.round(size), speed: Math.round(speed), age: Math.floor(age) }),
    role !== 'free' && labels[role],
    parent && fill(labels.childOf, { id: parent }),
  ];
  return [fill(labels.duck, { id }), facts.filter(Boolean).join(' · ')];
}
