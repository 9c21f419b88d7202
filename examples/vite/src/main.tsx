import { DuckPond } from 'duck-pond';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [maxDucks, setMaxDucks] = useState(8);
  const [news, setNews] = useState('Loading…');
  return (
    <>
      <h1>A duck pond in Vite</h1>
      <DuckPond
        maxDucks={maxDucks}
        onReady={() => setNews('The pond is running.')}
        onEat={({ duckId }) => setNews(`Duck ${duckId} ate a lily.`)}
      />
      <p id="news">{news}</p>
      <label>
        Ducks
        <input
          type="range"
          min={1}
          max={30}
          value={maxDucks}
          onChange={(event) => setMaxDucks(event.target.valueAsNumber)}
        />
        {maxDucks}
      </label>
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
