import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { action } from 'storybook/actions';
import { DuckPond, usePond, type DuckPondProps } from 'duck-pond';
import { eventCallbackNames } from '../src/pond/react/widget';
import { controlsFor } from './controls';
import { Readout } from './Readout';

const controls = controlsFor<Args>('ducks');
const callbacks = Object.fromEntries(eventCallbackNames.map((name) => [name, action(name)]));
const FULL = { height: '100vh' };
const PAGE = { padding: 16, font: '16px/1.5 system-ui' };

type Args = DuckPondProps & { pond?: undefined };
type Story = StoryObj<Args>;

export default {
  title: 'Duck pond',
  parameters: { layout: 'fullscreen' },
  argTypes: controls.argTypes,
  decorators: controls.decorators,
  args: controls.args(),
  render: (args) => <DuckPond key={controls.restartKey(args)} style={FULL} {...args} />,
} satisfies Meta<Args>;

/** Every control applies to the running pond, and every event shows under Actions. */
export const Playground: Story = {
  render: (args) => <DuckPond key={controls.restartKey(args)} style={FULL} {...args} {...callbacks} />,
};

/** No lily grows back. Tap the water to plant one, and keep a duck alive. */
export const Famine: Story = {
  args: controls.args({
    initialDucks: 12,
    initialLilies: 10,
    lilyInterval: 0,
    birthInterval: 0,
    hungerRate: 1.5,
    tap: 'lily',
    showTimer: true,
  }),
};

/** The first meal makes a chief, who never thins. */
export const Parade: Story = {
  name: 'The parade',
  args: controls.args({
    initialDucks: 12,
    duckSize: 32,
    chiefSize: 48,
    maxDuckSize: 56,
    growthPerLily: 16,
    hungerRate: 0,
    maxLilies: 1,
    lilyInterval: 10,
    rockCount: 5,
  }),
};

export const RockGarden: Story = {
  args: controls.args({
    seed: 'garden',
    rockCount: 16,
    rockSize: 52,
    maxDucks: 7,
    duckSize: 30,
    chiefSize: 46,
    maxDuckSize: 54,
  }),
};

export const StartScreen: Story = {
  args: controls.args({ startScreen: true, showTimer: true, sound: true }),
};

export const Themes: Story = {
  parameters: { controls: { disable: true } },
  render: () => (
    <div
      style={{
        ...PAGE,
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(320px, 100%), 1fr))',
        gap: 16,
      }}
    >
      {(
        [
          ['day', 'day'],
          ['night', 'night'],
          ['autumn', 'autumn'],
          ['ink', 'ink'],
          ['auto', 'auto'],
          ['your own colours', { shallows: '#9fd8e8', midwater: '#6a9fd8', deep: '#4a4f9e' }],
        ] as const
      ).map(([name, theme], seed) => (
        <figure key={name} style={{ margin: 0 }}>
          <DuckPond theme={theme} seed={seed + 1} style={{ borderRadius: 14 }} />
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  ),
};

/** Children lie over the pond, and the animals swim round the ones that `avoid` names. */
export const Hero: Story = {
  args: controls.args({ avoid: '.hero h1, .hero a', maxDucks: 7, rockCount: 2, seed: 'harbour' }),
  render: (args) => (
    <DuckPond key={controls.restartKey(args)} className="hero" style={FULL} {...args}>
      <div
        style={{ height: '100%', display: 'grid', placeContent: 'center', justifyItems: 'center', gap: 20 }}
      >
        <h1
          style={{
            margin: 0,
            font: '600 clamp(28px, 6vw, 72px)/1.1 Georgia, serif',
            color: args.theme === 'ink' ? '#26333f' : '#fff',
          }}
        >
          Take it slowly
        </h1>
        <a
          href="#book"
          target="_self"
          style={{
            padding: '12px 26px',
            borderRadius: 99,
            background: '#ffd66b',
            color: '#16333f',
            font: '600 17px system-ui',
            textDecoration: 'none',
          }}
        >
          Book a weekend
        </a>
      </div>
    </DuckPond>
  ),
};

/** A crowd, with lilies in proportion. The pond grows to make room for it. */
function Crowd({ ducks }: { ducks: number }): ReactElement {
  const pond = usePond({
    initialDucks: ducks,
    birthInterval: 20 / ducks,
    initialLilies: ducks / 2,
    lilyInterval: 10 / ducks,
    maxChiefs: 0,
    rockCount: 24,
    rockSize: Math.sqrt(ducks) * 4,
    fishCount: 0,
  });
  return (
    <div style={{ height: '100vh', display: 'grid', gridTemplate: 'minmax(0, 1fr) auto / minmax(0, 1fr)' }}>
      <DuckPond pond={pond} />
      <div style={{ padding: '0 12px' }}>
        <Readout pond={pond} />
      </div>
    </div>
  );
}

export const ThousandDucks: Story = {
  name: 'A thousand ducks',
  parameters: { controls: { disable: true } },
  render: () => <Crowd ducks={1000} />,
};

export const TenThousandDucks: Story = {
  name: '10,000 ducks',
  parameters: { controls: { disable: true } },
  render: () => <Crowd ducks={10_000} />,
};

function Headless(): ReactElement {
  const pond = usePond({ seed: 7, maxDucks: 12 });
  const buttons = {
    Pause: pond.pause,
    Play: pond.play,
    'Skip a minute': () => pond.step(6000),
    'Add a duck': () => pond.addDuck({ x: 500, y: 300 }),
    Restart: pond.reset,
  };
  return (
    <div style={PAGE}>
      <p>
        <code>usePond</code> runs the pond and <code>usePondStats</code> reads it. Nothing is drawn, and three
        is never loaded.
      </p>
      <Readout pond={pond} />
      {Object.entries(buttons).map(([label, act]) => (
        <button
          key={label}
          type="button"
          style={{ margin: '0 8px 8px 0', padding: '6px 12px' }}
          onClick={() => act()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export const HookWithNoCanvas: Story = {
  name: 'The hook, with no canvas',
  parameters: { controls: { disable: true } },
  render: () => <Headless />,
};
