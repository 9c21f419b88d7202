import { modeLrgb, modeOklch, modeRgb, useMode as addMode, wcagContrast } from 'culori/fn';
import { expect, test } from 'vitest';
import { channelsOf } from '../../core/hex';
import { readValue } from '../../core/read-value';
import { THEMES } from './built-in';
import { SEASONS } from './setting';
import { resolveTheme } from './theme';

addMode(modeRgb);
addMode(modeLrgb);
const oklch = addMode(modeOklch);
const resolve = (props, theme?, now?) => resolveTheme(theme, false, props, now);
const HOURS = Array.from({ length: 481 }, (_, step) => step / 20);

test.each(Object.keys(THEMES))('with no setting, %s has its own colours', (name) => {
  expect(resolve({}, name).defaults).toMatchObject(THEMES[name].colours);
  expect(resolve({}, name).base).toBe(name);
});

test('a setting wins over the theme, which supplies the rest, and own colours win over both', () => {
  const colours = (...given) => resolve(...given).colours;
  expect(colours({ timeOfDay: 12 }, 'night')).toEqual(colours({}, 'day'));
  expect(colours({ season: 'spring' }, 'autumn')).toEqual(colours({}, 'day'));
  expect(colours({ season: 'winter' }, 'night')).toEqual(colours({ season: 'winter', timeOfDay: 24 }));
  expect(colours({ timeOfDay: 18 }, 'autumn')).toEqual(colours({ season: 'autumn', timeOfDay: 18 }));
  expect(colours({ season: 'winter', timeOfDay: 3, weather: 'rain' }, { deep: 'hotpink' })).toMatchObject({
    deep: 'hotpink',
    shallows: expect.stringMatching(/^var\(--pond-shallows, #/),
  });
});

test.each(SEASONS)('in %s no hour jumps from the last, has grey water, or darkens ink', (season) => {
  const palettes = HOURS.map((timeOfDay) => resolve({ season, timeOfDay }));
  const channels = ({ defaults }) => Object.values(defaults).flatMap(channelsOf);
  palettes.slice(1).forEach((palette, i) => {
    const before = channels(palettes[i]);
    expect(Math.max(...channels(palette).map((value, at) => Math.abs(value - before[at])))).toBeLessThan(9);
    expect(oklch(palette.defaults.midwater).c).toBeGreaterThan(0.05);
  });
  for (const timeOfDay of HOURS) {
    const { defaults, text } = resolve({ season, timeOfDay, weather: 'rain' }, 'ink');
    expect(wcagContrast(defaults.deep, text)).toBeGreaterThan(4.5);
  }
});

test('auto follows the date and the clock, on either side of the equator', () => {
  const year = (season) =>
    Array.from({ length: 12 }, (_, month) =>
      resolve({ season }, 'day', new Date(2027, month)).season.slice(0, 2),
    );
  expect(year('auto').join(' ')).toBe('wi wi sp sp sp su su su au au au wi');
  expect(year('auto-south').join(' ')).toBe('su su au au au wi wi wi sp sp sp su');
  expect(resolve({ timeOfDay: 'auto' }, 'day', new Date(2027, 0, 1, 18, 30)).setting.hour).toBe(18.5);
  expect(resolve({ timeOfDay: 'auto' }, 'day', new Date(2027, 0, 1, 23, 59)).setting.hour).toBe(0);
});

test('auto weather suits the season', () => {
  const spells = (season) =>
    new Set(
      HOURS.map(
        (hour) => resolve({ season, weather: 'auto' }, 'day', new Date(hour * 3.6e6)).setting.weather,
      ),
    );
  expect(spells('summer')).toEqual(new Set(['clear', 'rain']));
  expect(spells('winter')).toEqual(new Set(['clear', 'snow', 'mist']));
});

test.each([
  ['18.5', 18.5],
  ['18,5', 18.5],
  ['18:30', 18.5],
  ['18h30', 18.5],
  ['18h', 18],
  ['06:15:00', 6.25],
  ['6:30 PM', 18.5],
  ['6.30 p.m.', 18.5],
  ['12am', 0],
  ['12 pm', 12],
  ['１８：３０', 18.5],
  [' “Auto” ', 'auto'],
  ['18 pm', undefined],
  ['6:75', undefined],
  ['teatime', undefined],
])('the hour %s is read as %s', (typed, hour) => {
  expect(readValue('timeOfDay', { kind: 'hour' }, typed)).toBe(hour);
});
