import { DuckPond } from 'duck-pond';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

const TEAM = [
  { id: 'ana', name: 'Ana', color: '#f4a6b8', sales: 7, online: true },
  { id: 'bo', name: 'Bo', color: '#ffd54a', sales: 6, online: true },
  { id: 'chidi', name: 'Chidi', color: '#8fd0f5', sales: 4, online: true },
  { id: 'dara', name: 'Dara', color: '#c5a8f0', sales: 5, online: true },
  { id: 'emeka', name: 'Emeka', color: '#ff9c5b', sales: 2, online: true },
  { id: 'farah', name: 'Farah', color: '#b5e08a', sales: 9, online: false },
];
type Member = (typeof TEAM)[number];

function App() {
  const [team, setTeam] = useState(TEAM);
  const change = (id: unknown, changes: (member: Member) => Partial<Member>) =>
    setTeam((all) => all.map((member) => (member.id === id ? { ...member, ...changes(member) } : member)));
  const online = team.filter((member) => member.online);
  const [top] = [...online].sort((a, b) => b.sales - a.sales);
  return (
    <>
      <h1>{top ? `${top.name} is in front` : 'Nobody is online'}</h1>
      <p>Click a duck to give it a sale.</p>
      <DuckPond
        className="pond"
        preset="calm"
        scale={innerWidth < 600 ? 0.65 : 1}
        ducks={online.map(({ id, name, color, sales }) => ({ key: id, label: `${name} · ${sales}`, color }))}
        chief={top?.id}
        onDuckClick={({ key }) => change(key, ({ sales }) => ({ sales: sales + 1 }))}
      />
      <fieldset>
        <legend>Online</legend>
        {team.map(({ id, name, online }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={online}
              onChange={() => change(id, () => ({ online: !online }))}
            />{' '}
            {name}
          </label>
        ))}
      </fieldset>
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
