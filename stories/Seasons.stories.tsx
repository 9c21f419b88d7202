import type { Meta, StoryObj } from '@storybook/react-vite';
import { DuckPond, type DuckPondProps } from 'duck-pond';
import { useState } from 'react';
import { controlsFor } from './controls';

type Args = DuckPondProps & { pond?: undefined };
type Story = StoryObj<Args>;

const controls = controlsFor<Args>('ducks');
const FULL = { height: '100vh' };
const SLIDER = {
  display: 'inline-flex',
  gap: 8,
  margin: 12,
  padding: '8px 12px',
  borderRadius: 8,
  background: 'white',
  font: '15px system-ui',
};

export default {
  title: 'Seasons and weather',
  parameters: { layout: 'fullscreen' },
  argTypes: controls.argTypes,
  decorators: controls.decorators,
  args: controls.args(),
  render: (args) => <DuckPond key={controls.restartKey(args)} style={FULL} {...args} />,
} satisfies Meta<Args>;

/** Your date, your clock, and a spell of weather to suit. */
export const HereAndNow: Story = {
  args: controls.args({ season: 'auto', timeOfDay: 'auto', weather: 'auto' }),
};

export const SummerRain: Story = { args: controls.args({ season: 'summer', weather: 'rain', sound: true }) };

export const AutumnMist: Story = { args: controls.args({ season: 'autumn', timeOfDay: 6, weather: 'mist' }) };

export const WinterSnow: Story = { args: controls.args({ season: 'winter', weather: 'snow' }) };

export const RoundTheClock: Story = {
  render: function RoundTheClock(args) {
    const [hour, setHour] = useState(18);
    return (
      <DuckPond key={controls.restartKey(args)} style={FULL} {...args} timeOfDay={hour}>
        <label style={SLIDER}>
          Hour
          <input
            type="range"
            max={24}
            step={0.1}
            value={hour}
            onChange={({ target }) => setHour(target.valueAsNumber)}
          />
        </label>
      </DuckPond>
    );
  },
};
