import { expect, test } from './fixture';

test('sound waits for a gesture, and stops when muted, paused or hidden', async ({ host, page }) => {
  await host.open();
  await host.show({ sound: true });
  await host.expectMotion();
  const expectAudio = (...states) =>
    expect.poll(() => page.evaluate(() => probe.audio.map(({ state }) => state))).toEqual(states);
  await expectAudio();
  await page.mouse.click(400, 240);
  await expectAudio('running');
  for (const [stop, start] of [
    ['Mute', 'Unmute'],
    ['Pause', 'Play'],
  ]) {
    await page.getByRole('button', { name: stop, exact: true }).click();
    await expectAudio('suspended');
    await page.getByRole('button', { name: start, exact: true }).click();
    await expectAudio('running');
  }
  await page.evaluate(() => probe.setHidden(true));
  await expectAudio('suspended');
  await host.show({ sound: false });
  await expectAudio('closed');
});

const audioStates = (page) => expect.poll(() => page.evaluate(() => probe.audio.map(({ state }) => state)));

for (const [name, what, before] of [
  ['DuckPond', 'turns sound on', true],
  ['DuckPond', 'brings in a pond with sound', false],
  ['Jewels', 'turns sound on', true],
]) {
  test(`${name}: one click on a button of the host's that ${what} is enough`, async ({ host, page }) => {
    await host.open(name);
    await page.evaluate((before) => {
      function App() {
        const [sound, setSound] = React.useState(false);
        const button = h('button', { onClick: () => setSound(true) }, 'Sound on');
        return h('div', null, button, (before || sound) && widget({ sound }));
      }
      show(h(App));
    }, before);
    if (before) await host.ready();
    await page.getByText('Sound on').click();
    await audioStates(page).toEqual(['running']);
  });
}

test('sound comes back when the system suspends it, and on a tap when a call leaves it interrupted', async ({
  host,
  page,
}) => {
  await host.open();
  await host.show({ sound: true });
  await page.mouse.click(400, 240);
  await audioStates(page).toEqual(['running']);
  await page.evaluate(() => probe.audio[0].suspend());
  await audioStates(page).toEqual(['running']);

  await page.evaluate(() => {
    const [context] = probe.audio;
    const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state');
    Object.defineProperty(context, 'state', {
      get: () => (get.call(context) === 'closed' ? 'closed' : 'interrupted'),
    });
    context.dispatchEvent(new Event('statechange'));
  });
  await page.mouse.click(400, 240);
  await audioStates(page).toEqual(['closed', 'running']);
});

/** Renders offline, and gives the peak and the loudness of each quarter second. */
function render(page, options) {
  return page.evaluate(async ({ seconds, music, kinds = [], every = seconds, weather }) => {
    const { PondSound } = await import('/src/pond/runtime/sound/index.ts');
    const { EVENT_KINDS } = await import('/src/pond/sim/storage/events.ts');
    const rate = 16_000;
    const context = new OfflineAudioContext(2, seconds * rate, rate);
    const sound = new PondSound(context, 1);
    if (music) sound.music.scheduleUntil(seconds);
    for (let at = 0; weather && at < seconds; at++) sound.weather.play(at < 6 ? weather : 'clear', at, 1);
    const kind = kinds.map((name) => EVENT_KINDS.indexOf(name));
    const events = { count: kind.length, kind, id: kind, x: kind.map(() => 0) };
    for (let at = 0.2; at < seconds; at += every) sound.onEvent({ events, shore: { width: 1000 } }, at);
    const samples = (await context.startRendering()).getChannelData(0);
    const loudness = Array.from({ length: seconds * 4 }, (_, i) => {
      const slice = samples.subarray((i * rate) / 4, ((i + 1) * rate) / 4);
      return Math.sqrt(slice.reduce((sum, value) => sum + value * value, 0) / slice.length);
    });
    return { peak: samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0), loudness };
  }, options);
}

function correlation(a, b) {
  const centred = (values) => values.map((value) => value - values.reduce((x, y) => x + y) / values.length);
  const dot = (x, y) => x.reduce((sum, value, i) => sum + value * y[i], 0);
  const [x, y] = [centred(a), centred(b)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

test('every sound is heard, and all of them at once do not clip', async ({ host, page }) => {
  await host.open();
  const kinds = ['whistle', 'eat', 'fishEat', 'foodDrop', 'birth', 'chief', 'death'];
  for (const kind of kinds)
    expect((await render(page, { seconds: 2, kinds: [kind] })).peak, kind).toBeGreaterThan(0.01);
  expect((await render(page, { seconds: 8, music: true, kinds, every: 0.01 })).peak).toBeLessThan(0.8);
});

test('each weather has a soft sound, which swells and dies away', async ({ host, page }) => {
  await host.open();
  for (const weather of ['rain', 'snow', 'mist']) {
    const { peak, loudness } = await render(page, { seconds: 14, weather });
    const full = Math.max(...loudness);
    expect(full, weather).toBeGreaterThan(0.003);
    expect(peak, weather).toBeLessThan(0.2);
    expect(loudness[0], weather).toBeLessThan(full / 2);
    expect(loudness.at(-1), weather).toBeLessThan(full / 100);
  }
});

test('the music is never silent or loud, and does not come round again', async ({ host, page }) => {
  await host.open();
  const { peak, loudness } = await render(page, { seconds: 90, music: true });
  expect(peak).toBeLessThan(0.5);
  expect(Math.min(...loudness.slice(8))).toBeGreaterThan(0.002);
  for (let lag = 8; lag <= 240; lag++) {
    expect(correlation(loudness.slice(16, 120), loudness.slice(16 + lag, 120 + lag))).toBeLessThan(0.8);
  }
});
