import type { AriaAttributes, CSSProperties, ReactNode } from 'react';
import type { LooksOf } from '../../core/read-props';
import type { Quality } from '../../stage/types';
import type { DuckEvent, FishEvent, Pond, PondOptions } from '../sim/api/types';
import type { Theme } from '../theme/theme';
import type { PondLabels } from './labels';
import type { pondWidget } from './widget';

export interface PondCallbacks {
  /** A duck hatched, or split from another. */
  onBirth?: ((event: DuckEvent) => void) | undefined;
  /** A duck ate a lily. */
  onEat?: ((event: DuckEvent) => void) | undefined;
  /** A duck starved. */
  onDeath?: ((event: DuckEvent) => void) | undefined;
  /** A duck became chief. */
  onChief?: ((event: DuckEvent) => void) | undefined;
  /** A chief stepped down. */
  onStepDown?: ((event: DuckEvent) => void) | undefined;
  /** A chief whistled. */
  onWhistle?: ((event: DuckEvent) => void) | undefined;
  /** A koi ate a pellet. */
  onFishEat?: ((event: FishEvent) => void) | undefined;
  /** A prop was refused, or the scene cannot be drawn. Called once for each message; nothing is thrown. */
  onError?: ((error: Error) => void) | undefined;
}

export type UsePondOptions = PondOptions & PondCallbacks;

export interface PondViewProps extends PondCallbacks, AriaAttributes {
  /** A theme's name, or your own colours over one. @default 'day' */
  theme?: Theme | undefined;
  /** `auto` drops effects, then resolution, on a slow device. @default 'auto' */
  quality?: Quality | undefined;
  /** A CSS selector for page elements that ducks and koi swim round, such as `"h1, .cta"`. */
  avoid?: string | undefined;
  /** What a click, a tap or the keyboard does. `auto` drops food where there are koi, else plants a lily. @default 'auto' */
  tap?: 'auto' | 'food' | 'lily' | 'none' | undefined;
  /** Pauses or plays when it changes. The visitor can still press play. @default false */
  paused?: boolean | undefined;
  /** Shows the pause and mute buttons. Without them, give visitors your own. @default true */
  controls?: boolean | undefined;
  /** Waits behind a play button. @default false */
  startScreen?: boolean | undefined;
  /** Shows pond time. @default false */
  showTimer?: boolean | undefined;
  /** Plays music, whistles and plops, from the visitor's first gesture on. @default false */
  sound?: boolean | undefined;
  /** Your own words for any string that the pond shows or says. */
  labels?: Partial<PondLabels> | undefined;
  /** The scene was drawn for the first time. */
  onReady?: (() => void) | undefined;
  /** Content that lies over the pond and stays usable. */
  children?: ReactNode;
  /** Of the outer box. */
  id?: string | undefined;
  /** Of the outer box, which is as wide as its parent and 5:3 unless you give it a size. */
  className?: string | undefined;
  /** Of the outer box, which is as wide as its parent and 5:3 unless you give it a size. */
  style?: CSSProperties | undefined;
}

export type PondLooks = LooksOf<typeof pondWidget, PondViewProps>;

type OwnPond = PondOptions & { pond?: undefined };

type GivenPond = { [Name in keyof PondOptions]?: undefined } & {
  /** A pond from `usePond` to show. Its rules go to the hook, not here. */
  pond: Pond;
};

export type DuckPondProps = PondViewProps & (OwnPond | GivenPond);
