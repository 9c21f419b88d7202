/** The season, the hour and the weather, from the props and the visitor's clock. */
import { hashInteger } from '../../core/random';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export const WEATHERS = ['clear', 'rain', 'snow', 'mist'] as const;

export type Season = (typeof SEASONS)[number];
export type Weather = (typeof WEATHERS)[number];

/** What is undefined is left to the theme. */
export interface Setting {
  readonly season?: Season | undefined;
  readonly hour?: number | undefined;
  readonly weather: Weather;
}

export interface SettingProps {
  readonly season?: string;
  readonly timeOfDay?: number | string;
  readonly weather?: string;
}

/** The picture follows the hour in steps, as each is a new bake. */
const STEPS_AN_HOUR = 20;
const SPELL_MS = 3 * 60_000;

/** Each spell is one of these, by chance. */
const SPELLS: Record<Season, readonly Weather[]> = {
  spring: ['clear', 'clear', 'clear', 'clear', 'rain', 'mist'],
  summer: ['clear', 'clear', 'clear', 'clear', 'clear', 'rain'],
  autumn: ['clear', 'clear', 'clear', 'rain', 'mist', 'mist'],
  winter: ['clear', 'clear', 'snow', 'snow', 'snow', 'mist'],
};

export const followsClock = ({ season, timeOfDay, weather }: SettingProps): boolean =>
  [season, timeOfDay, weather].some((value) => `${value}`.startsWith('auto'));

/** Whole months: spring is March to May in the north. */
function seasonOn(date: Date, isSouth: boolean): Season {
  return SEASONS[Math.floor(((date.getMonth() + (isSouth ? 4 : 10)) % 12) / 3)];
}

/**
 * @param now Undefined on a server and while hydrating, when `auto` stands for the default.
 * @param usual The theme's season.
 */
export function resolveSetting(props: SettingProps, usual: Season, now?: Date): Setting {
  const season = props.season?.startsWith('auto')
    ? now && seasonOn(now, props.season === 'auto-south')
    : SEASONS.find((name) => name === props.season);
  const hour = props.timeOfDay === 'auto' ? now && now.getHours() + now.getMinutes() / 60 : props.timeOfDay;
  const spells = SPELLS[season ?? usual];
  const weather =
    props.weather === 'auto'
      ? now && spells[hashInteger(Math.floor(+now / SPELL_MS)) % spells.length]
      : WEATHERS.find((name) => name === props.weather);
  return {
    season,
    hour: typeof hour === 'number' ? (Math.round(hour * STEPS_AN_HOUR) / STEPS_AN_HOUR) % 24 : undefined,
    weather: weather ?? 'clear',
  };
}
