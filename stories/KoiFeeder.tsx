import { FishPond, usePond } from 'duck-pond';

export function KoiFeeder() {
  const pond = usePond({ maxDucks: 0, fishCount: 8, growthPerPellet: 5 });

  function scatter() {
    const { pondWidth, pondHeight } = pond.rules;
    const near = (middle: number) => middle + (Math.random() - 0.5) * 240;
    for (let i = 0; i < 10; i++) pond.dropFood({ x: near(pondWidth / 2), y: near(pondHeight / 2) });
  }

  return (
    <div style={{ maxWidth: 900, padding: 16 }}>
      <button type="button" onClick={scatter} style={{ marginBottom: 12, padding: '8px 16px' }}>
        Scatter a handful
      </button>
      <FishPond pond={pond} />
    </div>
  );
}
