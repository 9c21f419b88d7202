import type { Meta, StoryObj } from '@storybook/react-vite';
import { DuckPond, type DuckPondProps } from 'duck-pond';
import { controlsFor } from './controls';

type Args = DuckPondProps & { pond?: undefined };
type Story = StoryObj<Args>;

const controls = controlsFor<Args>('ducks');
const ARTICLE = { maxWidth: 560, margin: '0 auto', padding: '12vh 20px', font: '18px/1.6 Georgia, serif' };

export default {
  title: 'Your own pond',
  parameters: { layout: 'fullscreen' },
  argTypes: controls.argTypes,
  decorators: controls.decorators,
  args: controls.args(),
  render: (args) => <DuckPond key={controls.restartKey(args)} style={{ height: '100vh' }} {...args} />,
} satisfies Meta<Args>;

export const Colours: Story = {
  args: controls.args({
    duckColors: '#ffd21f, #ff4f8b, #2f6bff',
    chiefColor: '#8a3ffc',
    fishColors: 'gold, hotpink',
    initialDucks: 6,
  }),
};

/** Each image is a URL or an emoji. */
export const Images: Story = {
  args: controls.args({
    duckImage: '🐤',
    chiefImage: '🦢',
    lilyImage: '🌸',
    foodImage: '🍓',
    initialDucks: 5,
  }),
};

export const PlainWater: Story = {
  args: controls.args({ scenery: 'water', duckColors: '#ffd21f', rockCount: 0 }),
};

export const Zen: Story = { args: controls.args({ scenery: 'zen', shore: 'kidney', fishCount: 7 }) };

export const Wild: Story = { args: controls.args({ scenery: 'wild', shore: 'stream', seed: 2 }) };

/** Any SVG path. Holes are islands, and parts are pools. */
export const Logo: Story = {
  args: controls.args({
    shorePath:
      'M50 88C10 60 0 42 0 26a25 25 0 0 1 50-2 25 25 0 0 1 50 2c0 16-10 34-50 62M44 48a6 6 0 1 0 12 0 6 6 0 1 0-12 0',
    rockCount: 0,
  }),
};

/** Move the cursor over the water. `pointerEffect` can also be `follow`. */
export const Cursor: Story = {
  args: controls.args({ pointerEffect: 'flee', initialDucks: 12, duckSize: 32, maxChiefs: 0 }),
};

/** With `scale`, a duck keeps its size as the window narrows. */
export const Footer: Story = {
  args: controls.args({ scenery: 'water', shore: 'rectangle', scale: 0.6, rockCount: 0, initialDucks: 5 }),
  render: (args) => (
    <DuckPond
      key={controls.restartKey(args)}
      style={{ position: 'fixed', inset: 'auto 0 0', height: 90 }}
      {...args}
    />
  ),
};

export const OverThePage: Story = {
  args: controls.args({
    scenery: 'none',
    tap: 'none',
    shore: 'rectangle',
    scale: 0.8,
    rockCount: 0,
    fishCount: 0,
    avoid: 'article h1',
  }),
  render: (args) => (
    <article style={ARTICLE}>
      <h1 style={{ width: 'fit-content' }}>Mind the ducks</h1>
      <p>They swim round the heading. Select these words, or tick the box: the pond takes no click.</p>
      <label>
        <input type="checkbox" /> I have minded the ducks
      </label>
      <DuckPond
        key={controls.restartKey(args)}
        style={{ position: 'fixed', inset: 0, height: '100%' }}
        {...args}
      />
    </article>
  ),
};
