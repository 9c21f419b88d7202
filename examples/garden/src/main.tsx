import { animated, useSpring } from '@react-spring/three';
import { OrbitControls } from '@react-three/drei';
import { Canvas, useFrame } from '@react-three/fiber';
import { usePond, usePondStats, type PondHandle } from 'duck-pond';
import { Floating, PondScene } from 'duck-pond/fiber';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Boat } from './Boat';

/** A narrow window needs the camera further off. */
const DISTANCE = Math.max(8.5, (11.5 * innerHeight) / innerWidth);

/** A click spins it round, on a spring. */
function SpinningBoat({ onRest }: { onRest(turns: number): void }) {
  const [turns, setTurns] = useState(0);
  const { angle } = useSpring({ angle: 0.5 + turns * Math.PI * 2, onRest: () => onRest(turns) });
  // On fiber 8, a spring asks for no frames of its own.
  useFrame(({ invalidate }) => angle.isAnimating && invalidate());
  return (
    <animated.group rotation-z={angle} scale={1.3} onClick={() => setTurns(turns + 1)}>
      <Boat />
    </animated.group>
  );
}

function Tree({ x, z, size, color }: { x: number; z: number; size: number; color: string }) {
  return (
    <group position={[x, 0, z]} scale={size}>
      <mesh position-y={0.45} castShadow>
        <cylinderGeometry args={[0.06, 0.1, 0.9, 7]} />
        <meshStandardMaterial color="#8a6446" />
      </mesh>
      {[
        [0, 1.3, 0, 0.55],
        [0.38, 1, 0.1, 0.38],
        [-0.33, 1.02, 0.15, 0.4],
      ].map(([x, y, z, radius]) => (
        <mesh key={x} position={[x, y, z]} castShadow>
          <icosahedronGeometry args={[radius, 1]} />
          <meshStandardMaterial color={color} flatShading />
        </mesh>
      ))}
    </group>
  );
}

function PauseButton({ pond }: { pond: PondHandle }) {
  // This renders again whenever the pond plays or pauses.
  usePondStats(pond);
  return <button onClick={pond.playing ? pond.pause : pond.play}>{pond.playing ? 'Pause' : 'Play'}</button>;
}

function Garden() {
  const pond = usePond({ preset: 'calm', initialDucks: 4, fishCount: 5 });
  const [news, setNews] = useState('Drag to look round. Click the water, or the boat.');
  return (
    <>
      <header>
        <h1>A garden</h1>
        <p id="news">{news}</p>
        <PauseButton pond={pond} />
      </header>
      <Canvas
        camera={{ position: [0, DISTANCE, DISTANCE * 1.1], fov: 40 }}
        frameloop="demand"
        shadows="percentage"
        flat
      >
        <hemisphereLight args={['#ffffff', '#b7c9a0', 1.9]} />
        <directionalLight
          position={[-5, 10, 1]}
          intensity={1.7}
          castShadow
          shadow-radius={3}
          shadow-camera-left={-7}
          shadow-camera-right={7}
        />
        <PondScene
          pond={pond}
          width={10}
          rotation-x={-Math.PI / 2}
          receiveShadow
          onTap={({ x, y }) => setNews(`A tap at ${Math.round(x)}, ${Math.round(y)}.`)}
        >
          <Floating x={500} y={300} radius={42}>
            <SpinningBoat onRest={(turns) => setNews(`Turns of the boat: ${turns}.`)} />
          </Floating>
        </PondScene>
        <mesh position-y={-0.26}>
          <boxGeometry args={[10, 0.5, 6]} />
          <meshStandardMaterial color="#94704f" />
        </mesh>
        <Tree x={-4.5} z={-2.6} size={1.5} color="#f7bcd0" />
        <Tree x={4.5} z={-2.6} size={1.25} color="#7fb069" />
        <Tree x={-4.65} z={2.6} size={0.8} color="#9cc472" />
        <OrbitControls maxPolarAngle={1.25} minDistance={6} maxDistance={DISTANCE * 2} enablePan={false} />
      </Canvas>
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <Garden />
  </StrictMode>,
);
