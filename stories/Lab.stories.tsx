import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import { PondLab, type PondLabProps } from 'duck-pond/lab';
import { defineRule } from 'duck-pond/sim';
import { controlsFor } from './controls';

const controls = controlsFor<PondLabProps>('lab');
type Story = StoryObj<PondLabProps>;

export default {
  title: 'Lab',
  parameters: { layout: 'padded' },
  argTypes: controls.argTypes,
  decorators: controls.decorators,
  args: controls.args(),
  render: (args) => (
    <PondLab
      key={controls.restartKey(args)}
      {...args}
      onPredict={action('onPredict')}
      onShare={action('onShare')}
    />
  ),
} satisfies Meta<PondLabProps>;

/** The everyday pond, with every tool of the lab. Name your own sliders under Controls. */
export const Playground: Story = {};

export const GrowthCurves: Story = { args: controls.args({ lesson: 'growth-curves' }) };
export const CarryingCapacity: Story = { args: controls.args({ lesson: 'carrying-capacity' }) };
export const BoomAndBust: Story = { args: controls.args({ lesson: 'boom-and-bust' }) };
export const PredatorAndPrey: Story = { args: controls.args({ lesson: 'predator-and-prey' }) };
export const FollowTheLeader: Story = { args: controls.args({ lesson: 'follow-the-leader' }) };
export const MarkAndRecapture: Story = { args: controls.args({ lesson: 'mark-and-recapture' }) };
export const Camouflage: Story = { args: controls.args({ lesson: 'camouflage' }) };
export const NaturalSelection: Story = { args: controls.args({ lesson: 'natural-selection' }) };
export const GeneticDrift: Story = { args: controls.args({ lesson: 'genetic-drift' }) };

const sleepAtNight = defineRule({
  name: 'sleep-at-night',
  step(pond) {
    if (pond.time % 60 >= 40) pond.forEachDuck((duck) => duck.rest());
  },
});

/** A question of your own in `labels`, and a rule of your own from `defineRule`. */
export const YourOwnLesson: Story = {
  args: controls.args({
    lesson: 'carrying-capacity',
    theme: 'night',
    customRules: [sleepAtNight],
    labels: {
      title: 'Day and night',
      question: 'Does sleep cost the flock?',
      prediction:
        'This pond feeds 10 ducks that never rest. If they sleep for a third of each minute, it will feed…',
      choices: 'fewer|about 10|more',
      task: 'Play to about 5:00. What do the lilies do each night?',
      answer: 'About 10. Lilies pile up at night and are eaten by day, so no food is lost.',
    },
  }),
};
