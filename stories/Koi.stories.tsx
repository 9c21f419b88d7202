import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, type ReactElement } from 'react';
import { action } from 'storybook/actions';
import { FishPond, usePond, type DuckPondProps } from 'duck-pond';
import { pondWidget } from '../src/pond/react/widget';
import { controlsFor } from './controls';
import { KoiFeeder } from './KoiFeeder';

const koiRules = Object.entries(pondWidget.rules).filter(
  ([name, { group }]) => name === 'preset' || group === 'Koi' || group === 'Pond',
);
const table = { ...Object.fromEntries(koiRules), ...pondWidget.looks };
const controls = controlsFor<Args>('koi', table);
const FULL = { height: '100vh' };
const NO_CONTROLS = { controls: { disable: true } };
const onFishEat = action('onFishEat');

type Args = DuckPondProps & { pond?: undefined };
type Story = StoryObj<Args>;

export default {
  title: 'Koi',
  parameters: { layout: 'fullscreen' },
  argTypes: controls.argTypes,
  decorators: controls.decorators,
  args: controls.args(),
  render: (args) => <FishPond key={controls.restartKey(args)} style={FULL} onFishEat={onFishEat} {...args} />,
} satisfies Meta<Args>;

/** Tap the water to drop a pellet. Every control applies to the running pond. */
export const Playground: Story = { args: controls.args({ fishCount: 6 }) };

/** One koi, close up. Feed it ten times, and watch its fins after every second meal. */
export const RaiseOne: Story = {
  args: controls.args({ fishCount: 1, pondWidth: 700, pondHeight: 440, rockCount: 0, seed: 4 }),
};

/** Red and white, gold, three-colour, dark, red-capped and orange. Change the seed for other patterns. */
export const Varieties: Story = {
  args: controls.args({ fishCount: 6, fishMass: 170, fishSpeed: 35, rockCount: 0 }),
};

export const Shoal: Story = {
  args: controls.args({ fishCount: 30, fishMass: 25, maxFishMass: 80, theme: 'night' }),
};

function Generations(): ReactElement {
  const pond = usePond({ maxDucks: 0, fishCount: 0, rockCount: 1 });
  useEffect(() => {
    pond.reset();
    [15, 50, 110, 200].forEach((mass, i) => pond.addFish({ x: 260 + i * 160, y: 300, mass }));
  }, [pond]);
  return <FishPond pond={pond} style={FULL} />;
}

export const YoungAndOld: Story = { parameters: NO_CONTROLS, render: () => <Generations /> };

export const FedFromCode: Story = { parameters: NO_CONTROLS, render: () => <KoiFeeder /> };

/** Feed them, and reload: they are as you left them. Hover or tap one to meet it. */
export const ToComeBackTo: Story = {
  args: controls.args({
    preset: 'keepsake',
    persist: 'storybook-koi',
    fishNames: 'Mochi, Yuzu, Sumi, Hana, Kin',
  }),
};
