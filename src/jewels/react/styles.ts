/**
 * The overlay's CSS. `--cell` is the side of a cell, and 1em on the card is a fortieth of its width or so,
 * so everything scales with the board.
 */
export const STYLES = /* css */ `
.dpj-box{position:absolute;inset:0;container-type:size;display:grid;place-items:center;direction:ltr}
.dpj-card{--cell:min(100cqw / var(--width),100cqh / var(--height));position:relative;
  width:calc(var(--cell) * var(--width));height:calc(var(--cell) * var(--height));
  font:700 calc(var(--cell) * var(--unit) * 2.7)/1 ui-rounded,system-ui,sans-serif;font-variant-numeric:tabular-nums;
  color:var(--jewels-ink,#fff6e0);text-align:center;text-transform:none;letter-spacing:normal;text-indent:0;
  -webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}

.dpj-band{display:flex;align-items:center;gap:2em;box-sizing:border-box;padding:0 1.6em 0 1.3em;
  height:calc(var(--cell) * var(--top));white-space:nowrap}
.dpj-band[data-compact]{gap:1em}
.dpj-buttons{display:flex;gap:.6em;margin-right:auto}
.dpj-band[data-compact] .dpj-buttons{gap:.35em}
.dpj-band .dp-button{--dp-face:#24475b;--dp-ink:#fff6e0;font-size:max(12px,1.45em);width:max(24px,2.3em);
  height:max(24px,2.3em);min-width:0;min-height:0;box-shadow:inset 0 1px #ffffff24,0 2px 5px #02080d80}
.dpj-band[data-compact] .dp-button{font-size:max(12px,1.25em)}
.dpj-figure{display:grid;gap:.3em;justify-items:end;align-items:end;grid-template-rows:auto 2.6em}
.dpj-caption{font-size:max(10px,.85em);font-weight:600;letter-spacing:.09em;text-transform:uppercase;opacity:.78}
.dpj-value{font-size:1.8em;line-height:1.2}
.dpj-high-score .dpj-value{opacity:.78}
.dpj-moves,.dpj-timer{justify-items:center}
.dpj-score .dpj-value{font-size:2.6em;line-height:1;color:var(--jewels-accent,#ffe08a);transform-origin:85% 60%;
  animation:dpj-beat .35s ease-out}
.dpj-band[data-compact] .dpj-value{font-size:1.45em}
.dpj-band[data-compact] .dpj-score .dpj-value{font-size:1.9em}
.dpj-band[data-compact] .dpj-figure{grid-template-rows:auto 1.9em}
.dpj-figure[data-low] .dpj-value{color:#ffa694}

.dpj-area{position:absolute;top:calc(var(--cell) * var(--top));left:calc(var(--cell) * var(--left));
  right:calc(var(--cell) * var(--left));bottom:calc(var(--cell) * var(--unit) * 3)}
.dpj-grid{position:absolute;inset:0;display:flex;flex-direction:column;outline:none}
.dpj-grid>*{display:flex;flex:1}
.dpj-grid>*>*{flex:1;border-radius:13%}
.dpj-grid>*>:not([aria-disabled]){touch-action:none;cursor:grab}
.dpj-grid:active,.dpj-grid:active>*>:not([aria-disabled]){cursor:grabbing}
.dpj-grid:is(:focus-visible,[data-keys]:focus)>*>[data-cursor]{outline:max(2px,var(--cell) * .035) solid #fff}

.dpj-floats{position:absolute;inset:0;pointer-events:none;font-size:max(13px,var(--cell) * .42)}
.dpj-points,.dpj-notice{position:absolute;transform:translate(-50%,-50%);opacity:0}
.dpj-points{font-weight:800;color:#fff3c4;-webkit-text-stroke:.16em #0a1923;paint-order:stroke;
  text-shadow:0 .08em .3em #000;animation:dpj-float 1s .16s ease-out}
.dpj-notice{left:50%;top:50%;width:max-content;max-width:80%;padding:.7em 1.1em;border-radius:2em;
  font-size:max(12px,var(--cell) * var(--unit) * 3.4);
  background:#fff6e0;color:#17303f;box-shadow:0 .3em 1em #02080d;animation:dpj-notice 1.4s}
.dpj-sliding{transition:transform .2s ease-out}

.dpj-curtain{position:absolute;inset:-.3em calc(var(--cell) * var(--left) * -1) calc(var(--cell) * var(--unit) * -3);
  container-type:size;display:grid;place-items:center;border-radius:0 0 1.48em 1.48em;color:#fff6e0;
  background:radial-gradient(closest-side,#0a1923f2 35%,#0a1923a0);
  -webkit-backdrop-filter:blur(.3em);backdrop-filter:blur(.3em);animation:dpj-appear .45s ease-out}
.dpj-paused{-webkit-backdrop-filter:blur(var(--cell));backdrop-filter:blur(var(--cell));animation:none}
.dpj-message{display:flex;flex-direction:column;align-items:center;gap:.9em}
.dpj-crest{width:15em;height:7.2em;overflow:visible}
.dpj-title{font-size:max(15px,2.2em)}
.dpj-final{font-size:6em;font-weight:800;color:#ffe08a;text-shadow:0 0 .5em #ffb13c66}
.dpj-record{font-size:max(13px,1.4em);font-weight:600}
.dpj-record[data-new]{color:#ffe08a}
.dpj-curtain .dp-button{font-size:max(14px,1.35em);height:2.8em;margin-top:.7em;padding:0 1.4em 0 1.1em}
@container (min-aspect-ratio:4/3) or (max-height:220px){.dpj-crest{display:none}}
@container (min-aspect-ratio:7/4) or (max-height:160px){
  .dpj-message{flex-flow:row wrap;justify-content:center;gap:.4em 1.6em}
  .dpj-final,.dpj-record:not([data-new]){display:none}
  .dpj-curtain .dp-button{height:max(24px,min(2.8em,90cqh));margin:0}}
@container (max-height:90px){.dpj-record{display:none}}

@keyframes dpj-beat{30%{transform:scale(1.14)}}
@keyframes dpj-appear{from{opacity:0}}
@keyframes dpj-notice{12%,80%{opacity:1}}
@keyframes dpj-float{from{transform:translate(-50%,-30%) scale(.5)}
  18%{opacity:1;transform:translate(-50%,-70%) scale(1.1)}70%{opacity:1}to{transform:translate(-50%,-230%)}}
@media(prefers-reduced-motion:reduce){
  .dpj-points{animation-name:dpj-notice}
  .dpj-score .dpj-value,.dpj-curtain{animation:none}
  .dpj-sliding{transition:none}}
`;
