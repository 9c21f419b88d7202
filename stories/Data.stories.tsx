import { OrbitControls } from '@react-three/drei';
import { Canvas } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { DuckPond, usePond, type DuckPondProps } from 'duck-pond';
import { Floating, PondScene } from 'duck-pond/fiber';
import { useState, type ReactElement } from 'react';
import { Boat } from '../examples/garden/src/Boat';
import { controlsFor } from './controls';

type Args = DuckPondProps & { pond?: undefined };
type Story = StoryObj<Args>;

const controls = controlsFor<Args>('ducks');
const NAMES = ['Ana', 'Bo', 'Chidi', 'Dara', 'Emeka'];
const COLOURS = ['#f4a6b8', '#ffd54a', '#8fd0f5', '#c5a8f0', '#ff9c5b'];
const BADGE = {
  padding: '4px 8px',
  borderRadius: 6,
  background: '#17303a',
  color: 'white',
  font: '13px system-ui',
};

function Pond(args: Args): ReactElement {
  return <DuckPond key={controls.restartKey(args)} style={{ height: '100vh' }} {...args} />;
}

export default {
  title: 'Your own data',
  parameters: { layout: 'fullscreen' },
  argTypes: controls.argTypes,
  decorators: controls.decorators,
  args: controls.args(),
  render: (args) => <Pond {...args} />,
} satisfies Meta<Args>;

/** Change `ducks` and `chief` in the controls. */
export const Names: Story = { args: controls.args({ ducks: NAMES.join(', '), chief: 'Ana' }) };

/** A click on a duck or its tag scores a point, and the best score leads. */
export const Scores: Story = {
  render: function Scores(args) {
    const [scores, setScores] = useState([3, 1, 2, 0, 1]);
    return (
      <Pond
        {...args}
        ducks={NAMES.map((label, key) => ({ key, label, color: COLOURS[key] }))}
        chief={scores.indexOf(Math.max(...scores))}
        onDuckClick={({ key }) => setScores(scores.map((score, i) => (i === key ? score + 1 : score)))}
        renderLabel={({ key, label }) => (
          <div style={BADGE}>
            {label} <b>★ {scores[Number(key)]}</b>
          </div>
        )}
      />
    );
  },
};

export const BoatAndHat: Story = {
  args: controls.args({ ducks: NAMES.join(', '), chief: 'Ana', duckSize: 40 }),
  render: (args) => (
    <Pond
      {...args}
      scene={
        <>
          <Floating x={500} y={300} radius={36}>
            <Boat />
          </Floating>
          <Floating duck={args.chief ?? null}>
            <mesh position={[10, 0, 20]} rotation-x={Math.PI / 2}>
              <coneGeometry args={[12, 12, 8]} />
              <meshStandardMaterial color="#e9c46a" flatShading />
            </mesh>
          </Floating>
        </>
      }
    />
  ),
};

/** Drag to look round. */
export const InYourCanvas: Story = {
  parameters: { controls: { include: ['theme', 'scenery', 'paused', 'tap'] } },
  render: function InYourCanvas({ theme, scenery, paused, tap }) {
    const pond = usePond({ preset: 'calm', initialDucks: 4 });
    return (
      <Canvas
        style={{ height: '100vh', background: '#e8efe4' }}
        camera={{ position: [0, 8, 8], fov: 40 }}
        flat
      >
        <ambientLight intensity={1.7} />
        <directionalLight position={[-5, 10, 1]} intensity={1.7} />
        <PondScene pond={pond} rotation-x={-Math.PI / 2} {...{ theme, scenery, paused, tap }}>
          <Floating x={500} y={300} radius={36}>
            <Boat />
          </Floating>
        </PondScene>
        <OrbitControls maxPolarAngle={1.25} />
      </Canvas>
    );
  },
};
