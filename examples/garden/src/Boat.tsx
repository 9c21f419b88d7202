import { useMemo } from 'react';
import { BufferGeometry, DoubleSide, Vector3 } from 'three';

/** A paper boat, 70 pond pixels long. +x is ahead, and +z is up. */
export function Boat({ color = '#fffaf0' }: { color?: string }) {
  const paper = useMemo(() => {
    const folds = [1, -1].flatMap((end) =>
      [1, -1].flatMap((side) => {
        const at = (x: number, y: number, z: number) => new Vector3(x * end, y * side, z);
        const [tip, rim, keel, bilge] = [at(35, 0, 20), at(0, 17, 13), at(19, 0, 0), at(0, 9, 0)];
        return [tip, rim, keel, rim, bilge, keel, at(0, 0, 36), at(0, 9, 1), at(19, 0, 1)];
      }),
    );
    return new BufferGeometry().setFromPoints(folds);
  }, []);
  return (
    <mesh geometry={paper} castShadow>
      <meshStandardMaterial
        color={color}
        emissive={color}
        emissiveIntensity={0.15}
        flatShading
        side={DoubleSide}
      />
    </mesh>
  );
}
