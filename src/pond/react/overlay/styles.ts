export const POND_STYLES =
  '.dp-timer{position:absolute;left:10px;bottom:10px}' +
  '.dp-marker{all:initial;position:absolute;box-sizing:border-box;width:44px;height:44px;margin:-22px;' +
  'border-radius:50%;opacity:0;pointer-events:none;visibility:inherit;border:3px solid var(--dp-ink);' +
  'box-shadow:0 0 0 2px var(--dp-face),inset 0 0 0 2px var(--dp-face);transition:left .1s,top .1s}' +
  '.dp-marker:focus{opacity:1}' +
  '@media(prefers-reduced-motion:reduce){.dp-marker{transition:none}}';
