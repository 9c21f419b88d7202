import { DuckPond } from 'duck-pond';
import { Jewels } from 'duck-pond/jewels';
import { createPond } from 'duck-pond/sim';

// A server component: its HTML holds the posters, and the simulation runs here too.
export default function Page() {
  const pond = createPond({ seed: 'spring' });
  pond.step(6000);
  return (
    <main>
      <h1>A duck pond in Next.js</h1>
      <DuckPond seed="random" maxDucks={8} />
      <p>On the server, ducks ate {pond.stats().meals} lilies in a minute.</p>
      <Jewels style={{ maxWidth: '24rem' }} />
    </main>
  );
}
