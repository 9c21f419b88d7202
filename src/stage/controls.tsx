import { useRef, type ReactElement, type ReactNode } from 'react';
import { useHydrated } from './hooks';
import { useStyles } from './use-styles';

/** Any button adopts these. `--dp-face` and `--dp-ink` are a control's two colours. */
export const CONTROL_STYLES =
  '.dp-controls{position:absolute;right:10px;bottom:10px;display:flex;gap:6px}' +
  '.dp-start{position:absolute;inset:0;display:grid;place-items:center;pointer-events:none}' +
  '.dp-button,.dp-chip{all:initial;box-sizing:border-box;display:inline-flex;align-items:center;' +
  'justify-content:center;gap:8px;height:34px;min-width:34px;border-radius:99px;visibility:inherit;' +
  'background:var(--dp-face,#fff6e0);color:var(--dp-ink,#17303f);' +
  'font:600 14px/1 ui-rounded,system-ui,sans-serif;font-variant-numeric:tabular-nums;' +
  'border:1px solid #ffffff2e;box-shadow:1px 2px 5px #06141f59}' +
  '.dp-chip{padding:0 12px}' +
  '.dp-button{cursor:pointer;pointer-events:auto;touch-action:manipulation;-webkit-tap-highlight-color:transparent}' +
  // Just specific enough to beat a host's `button:hover`.
  'button.dp-button:where(:hover,:focus){background:var(--dp-face,#fff6e0);color:var(--dp-ink,#17303f)}' +
  '.dp-button:hover{border-color:currentColor}' +
  '.dp-button:focus-visible{outline:2px solid var(--dp-ink,#17303f);box-shadow:0 0 0 5px var(--dp-face,#fff6e0)}' +
  '.dp-button svg{width:1.3em;height:1.3em;fill:currentColor;stroke:currentColor;stroke-width:2;' +
  'stroke-linecap:round;stroke-linejoin:round}' +
  '.dp-large{height:56px;padding:0 28px 0 22px;font-size:19px;box-shadow:2px 5px 16px #06141f73}' +
  // A start button floats in its own ripples, in the opposite colours so that it stands out from the water.
  '.dp-start .dp-button{background:var(--dp-ink);color:var(--dp-face);position:relative}' +
  '.dp-start .dp-button::before{content:"";position:absolute;inset:-10px;border-radius:inherit;opacity:.45;' +
  'border:2px solid var(--dp-ink);outline:1px solid var(--dp-ink);outline-offset:11px}' +
  '@media(pointer:coarse){.dp-button,.dp-chip{min-height:42px;min-width:42px}}';

const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';

/** Paths on a 24 px grid, both filled and stroked. */
export const ICONS = {
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M7 6h2v12H7zM15 6h2v12h-2z',
  sound: `${SPEAKER}M15 9.5q1.5 2.5 0 5q1.5-2.5 0-5M18 6.5q4 5.5 0 11q4-5.5 0-11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

interface ControlButtonProps {
  /** Its `::part` name, such as `pause-button`. Every one is also the part `button`. */
  part: string;
  label: string;
  icon: string;
  /** A start screen's button, which shows its label. */
  large?: boolean;
  onClick(): void;
}

export function ControlButton({ part, label, icon, large, onClick }: ControlButtonProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useStyles(button, CONTROL_STYLES);
  return (
    <button
      ref={button}
      type="button"
      className={large ? 'dp-button dp-large' : 'dp-button'}
      part={`button ${part}`}
      aria-label={label}
      title={large ? undefined : label}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={icon} />
      </svg>
      {large && label}
    </button>
  );
}

/**
 * The corner that holds the buttons, or with `cover` a start screen. The server leaves it out, as nothing
 * there would work or be styled.
 */
export function ControlBar({
  cover,
  children,
}: {
  cover?: boolean;
  children: ReactNode;
}): ReactElement | null {
  return useHydrated() ? (
    <div className={cover ? 'dp-start' : 'dp-controls'} part={cover ? 'start-screen' : 'controls'}>
      {children}
    </div>
  ) : null;
}
