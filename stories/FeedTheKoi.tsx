import { FishPond, usePond } from 'duck-pond';
import { Jewels, type Match } from 'duck-pond/jewels';

export function FeedTheKoi() {
  const pond = usePond({ pondWidth: 600, pondHeight: 680, maxDucks: 0, fishCount: 6 });

  // One pellet for each jewel, at the same place in the pond as on the board.
  function feed({ cells }: Match) {
    for (const { x, y } of cells) pond.dropFood({ x: 125 + x * 50, y: 165 + y * 50 });
  }

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(280px, 1fr))', gap: 16 }}>
      <Jewels onMatch={feed} highScoreKey="feed-the-koi" />
      <FishPond pond={pond} style={{ borderRadius: 18 }} />
    </div>
  );
}
