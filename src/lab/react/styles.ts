/** Everything is under `.dpl`, so that nothing reaches the host, and it outweighs the host's bare element rules. */
const BASE = `
:where(div:has(>.dpl)){width:100%;box-sizing:border-box}
.dpl{container:dpl/inline-size;display:block;background:var(--dpl-paper);color:var(--dpl-ink);border-radius:16px;
 font:400 14px/1.4 system-ui,sans-serif;font-variant-numeric:tabular-nums;text-align:start;letter-spacing:normal;
 text-transform:none;white-space:normal}
.dpl :where(p,b,i,small,span,ul,li,label,input,select,button:not(.dp-marker),progress,details,summary,table,thead,tbody,tr,th,td){
 all:revert;box-sizing:border-box;margin:0;font:inherit;color:inherit}
.dpl div{box-sizing:border-box;min-width:0}
.dpl.dpl [hidden]{display:none}
.dpl b{font-weight:650}
.dpl small{font-size:12.5px;color:var(--dpl-muted)}
.dpl :focus-visible:not(.dp-marker),.dpl .dpl-pills :focus-visible+span{outline:2px solid var(--dpl-accent);outline-offset:2px}
.dpl .dpl-layout{--dpl-target:34px;display:flex;flex-direction:column;gap:8px;padding:6px}
.dpl .dpl-card{container:dpl-card/inline-size;background:var(--dpl-card);border:1px solid var(--dpl-edge);border-radius:12px;padding:8px}
.dpl .dpl-row{display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between;gap:6px 12px}
.dpl .dpl-actions{display:flex;flex-wrap:wrap;align-items:center;gap:8px}
.dpl .dpl-end{margin-inline-start:auto}
.dpl .dpl-note{color:var(--dpl-muted);margin-bottom:12px}`;

const CONTROLS = `
.dpl :where(button:not(.dp-marker),select,input[type=text]){height:var(--dpl-target);padding:0 8px;border-radius:8px;
 border:1px solid var(--dpl-field);background:var(--dpl-card);max-width:100%;min-width:0}
.dpl :where(button:not(.dp-marker)){display:inline-flex;flex:none;align-items:center;justify-content:center;gap:6px;
 padding:0 12px;font-weight:600;cursor:pointer;touch-action:manipulation;white-space:nowrap}
.dpl :where(button:not(.dp-marker)):hover,.dpl [aria-pressed=true].dpl-quiet{background:var(--dpl-tint)}
.dpl ::placeholder{color:var(--dpl-muted);opacity:1}
.dpl .dpl-glyph{width:18px;height:18px;flex:none;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}
.dpl .dpl-primary,.dpl .dpl-primary:hover{background:var(--dpl-accent);border-color:var(--dpl-accent);color:var(--dpl-card);padding:0 16px}
.dpl .dpl-primary:hover{filter:brightness(1.12)}
.dpl .dpl-primary .dpl-glyph{fill:currentColor}
.dpl .dpl-quiet,.dpl .dpl-icon{height:calc(var(--dpl-target) - 6px);padding:0 8px;border-color:transparent;color:var(--dpl-accent);background:none;font-size:13px}
.dpl .dpl-inline{display:flex;align-items:center;gap:8px}
.dpl .dpl-inline label{color:var(--dpl-muted);white-space:nowrap}
.dpl .dpl-stacked{display:grid;grid-template-columns:minmax(0,1fr);gap:4px;align-content:start}
.dpl .dpl-stacked label{font-weight:600}
.dpl input[type=range]{width:100%;min-width:0;height:calc(var(--dpl-target) - 8px);accent-color:var(--dpl-accent);cursor:pointer}
.dpl [role=switch]{appearance:none;flex:none;width:42px;height:24px;border-radius:12px;cursor:pointer;border:1px solid transparent;
 background:radial-gradient(circle,var(--dpl-card) 8px,#0000 9px) 0/22px 22px no-repeat var(--dpl-field)}
.dpl [role=switch]:checked{background-color:var(--dpl-accent);background-position:100%}
.dpl .dpl-pills{display:flex;flex-wrap:wrap;gap:6px}
.dpl .dpl-pills label{position:relative;display:flex}
.dpl .dpl-pills input{position:absolute;inset:0;width:100%;height:100%;opacity:0;cursor:pointer}
.dpl .dpl-pills span{display:flex;align-items:center;min-height:calc(var(--dpl-target) - 2px);padding:2px 12px;border-radius:17px;
 border:1px solid var(--dpl-field);background:var(--dpl-card)}
.dpl .dpl-pills :hover+span{background:var(--dpl-tint)}
.dpl .dpl-pills :checked+span{background:var(--dpl-accent);border-color:var(--dpl-accent);color:var(--dpl-card)}
.dpl .dpl-tools{gap:0;padding:2px;border-radius:9px;background:var(--dpl-paper)}
.dpl .dpl-tools span{min-height:calc(var(--dpl-target) - 4px);padding:0 9px;border-radius:7px;border-color:transparent;background:none}
.dpl .dpl-tabs{display:flex;border-bottom:1px solid var(--dpl-edge);margin:-4px 0 8px}
.dpl .dpl-tabs button{flex:auto;height:calc(var(--dpl-target) + 4px);padding:0 3px;margin-bottom:-1px;border:0;border-radius:0;
 background:none;color:var(--dpl-muted);font-size:12.5px;line-height:1.1;white-space:normal}
.dpl .dpl-tabs button:hover{color:var(--dpl-ink)}
.dpl .dpl-tabs [aria-selected=true]{color:var(--dpl-accent);border-block:2.5px solid;border-top-color:transparent}`;

const PARTS = `
.dpl .dpl-briefing{display:grid;gap:8px 32px;padding:8px 8px 6px}
.dpl .dpl-briefing b{color:var(--dpl-accent);margin-inline-end:4px}
.dpl .dpl-question{grid-column:1/-1;font-size:21px;font-weight:700;line-height:1.2}
.dpl .dpl-question small{display:block;margin-bottom:2px;font-size:12px;font-weight:650;letter-spacing:.06em;text-transform:uppercase}
.dpl .dpl-choices{margin-top:8px}
.dpl .dpl-ponds{display:grid;gap:6px;align-content:start;padding-bottom:4px}
.dpl .dpl-views{position:relative;display:grid;gap:6px}
.dpl .dpl-twins .dpl-views{grid-template-columns:1fr 1fr}
.dpl .dpl-view{position:relative;display:grid;grid-template-columns:minmax(0,1fr);align-content:end;cursor:crosshair}
.dpl .dpl-badge{display:flex;align-items:center;gap:6px;margin-bottom:4px;font-size:12.5px;font-weight:600;line-height:1.15;cursor:auto}
.dpl .dpl-badge b{flex:none;width:20px;line-height:20px;border-radius:50%;text-align:center;color:var(--dpl-card);background:var(--dpl-a)}
.dpl .dpl-badge .dpl-b{background:var(--dpl-b)}
.dpl .dpl-scale{position:absolute;right:6px;bottom:6px;white-space:nowrap;display:flex;align-items:center;gap:5px;padding:1px 7px;border-radius:9px;
 background:var(--dpl-card);font-size:12px;pointer-events:none;direction:ltr}
.dpl .dpl-scale i{width:48px;height:8px;border-radius:4px;outline:1px solid var(--dpl-edge)}
.dpl .dpl-ponds .dpl-row{gap:4px}
.dpl .dpl-ponds select{height:calc(var(--dpl-target) - 2px);padding:0 2px 0 6px}
.dpl .dpl-ponds .dpl-inline{position:relative}
.dpl .dpl-ponds .dpl-inline label{position:absolute;clip-path:inset(50%);width:1px;overflow:hidden}
.dpl .dpl-inspector{position:relative;display:flex;align-items:center;padding-inline-start:4px;font-size:13px;line-height:1.15}
.dpl .dpl-inspector p{flex:1;color:var(--dpl-muted)}
.dpl .dpl-inspector b{color:var(--dpl-ink)}
.dpl .dpl-charts{display:grid;grid-template:auto 1fr/minmax(0,1fr);padding-bottom:4px}
.dpl .dpl-chart{display:grid;grid-template:auto 1fr auto/minmax(0,1fr);gap:2px;height:100%}
.dpl .dpl-chart .dpl-row{min-height:var(--dpl-target);padding-inline-start:4px}
.dpl .dpl-legend{display:grid;grid-template-columns:repeat(auto-fit,minmax(45%,1fr));gap:0 8px;padding:0 4px;list-style:none;font-size:13px}
.dpl .dpl-legend li{display:flex;align-items:center;gap:5px;min-height:24px;white-space:nowrap;overflow:hidden}
.dpl .dpl-sweep .dpl-legend{display:flex;flex-wrap:wrap;column-gap:20px}
.dpl .dpl-legend svg{flex:none}
.dpl .dpl-legend b{font-size:16px}
.dpl .dpl-plot{position:relative;min-height:190px}
.dpl .dpl-plot>div{position:absolute;inset:0;overflow:hidden;direction:ltr}
.dpl .dpl-plot>.dpl-table{overflow:auto;direction:inherit}
.dpl table{width:100%;border-collapse:collapse;font-size:13px}
.dpl :is(th,td){padding:3px 8px;text-align:end;border-bottom:1px solid var(--dpl-edge)}
.dpl thead th{position:sticky;top:0;background:var(--dpl-card);font-weight:650}
.dpl .dpl-transport{display:grid;grid-template-columns:1fr auto;align-items:center;gap:4px 12px;padding-bottom:4px}
.dpl .dpl-buttons{display:flex;gap:6px}
.dpl .dpl-buttons .dpl-primary{min-width:92px;padding:0 12px}
.dpl .dpl-timeline{display:flex;align-items:center;gap:10px;grid-area:2/1/3/-1}
.dpl .dpl-timeline b{flex:none;min-width:3em;font-size:17px;text-align:end}
.dpl .dpl-status{grid-column:1/-1;display:flex;align-items:center;justify-content:space-between;min-height:36px;padding:0 8px;
 border-radius:7px;font-size:13px;line-height:1.25;color:var(--dpl-muted);overflow-wrap:anywhere}
.dpl .dpl-status p:not(:empty){flex:1}
.dpl .dpl-status [role=status]{color:var(--dpl-ink)}
.dpl .dpl-warns{background:var(--dpl-warning);color:var(--dpl-ink)}
.dpl .dpl-panels [role=tabpanel]{padding:4px 6px}
.dpl .dpl-rules{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(215px,100%),1fr));gap:14px 28px;align-items:start}
.dpl .dpl-rule{display:grid;grid-template-columns:1fr auto;align-items:center;gap:0 8px;max-width:480px}
.dpl .dpl-rule label{display:flex;align-items:center;min-height:calc(var(--dpl-target) - 4px);font-weight:600;line-height:1.15}
.dpl .dpl-rule>:is(small,[type=range]){grid-column:1/-1}
.dpl .dpl-amount{display:flex;align-items:center;gap:4px}
.dpl .dpl-amount input{width:4.2em;height:calc(var(--dpl-target) - 6px);padding:0 6px;text-align:end}
.dpl .dpl-rules:not(:empty)+.dpl-seed{margin-top:12px;padding-top:10px;border-top:1px solid var(--dpl-edge)}
.dpl .dpl-seed input{width:7em}
.dpl .dpl-seed>small{flex:1 1 160px}
.dpl :is(.dpl-sweep,.dpl-share){display:grid;gap:16px 32px}
.dpl .dpl-form{display:grid;grid-template-columns:repeat(6,minmax(0,1fr));gap:10px;align-content:start;align-items:end}
.dpl .dpl-form>*{grid-column:span 2}
.dpl .dpl-form>:nth-last-child(-n+3){grid-column:span 3}
.dpl .dpl-form>:is(:nth-child(-n+2),:last-child){grid-column:1/-1;margin:0}
.dpl .dpl-progress{flex:1;display:grid}
.dpl progress{width:100%;accent-color:var(--dpl-accent)}
.dpl .dpl-sweep .dpl-plot{min-height:230px}
.dpl .dpl-empty{display:none;place-items:center;border-radius:8px;background:var(--dpl-paper);color:var(--dpl-muted)}
.dpl .dpl-share>div{display:grid;gap:10px;align-content:start}
.dpl .dpl-joined{display:flex;gap:8px}
.dpl .dpl-joined input{flex:1;width:0}
.dpl .dpl-explanation{padding:0 14px}
.dpl summary{padding:10px 0;font-weight:600;color:var(--dpl-accent);cursor:pointer}
.dpl .dpl-explanation p{max-width:75ch;padding:2px 0 14px;font-size:15px;line-height:1.5}`;

/** The little of uPlot's own sheet that a chart without its legend needs. */
const CHART = `
.dpl .u-wrap{position:relative;user-select:none}
.dpl :is(.u-over,.u-under,.u-axis,.u-select){position:absolute}
.dpl .uplot canvas{display:block;position:relative;width:100%;height:100%}
.dpl :is(.u-cursor-x,.u-cursor-pt){position:absolute;left:0;top:0;pointer-events:none}
.dpl .u-cursor-x{height:100%;border-right:1px solid var(--dpl-field)}
.dpl .u-cursor-pt{border-radius:50%}
.dpl .u-off{display:none}`;

const SIZES = `
@media(pointer:coarse){.dpl .dpl-layout{--dpl-target:42px}.dpl :is(select,input[type=text]){font-size:16px}}
@media(forced-colors:active){.dpl [role=switch]{appearance:auto}.dpl .dpl-pills :checked+span{border:3px solid Highlight}}
@container dpl (width<960px){.dpl .dpl-compact{width:var(--dpl-target);padding:0}.dpl .dpl-compact span{display:none}}
@container dpl (width<680px){
 .dpl .dpl-transport{padding:6px 8px 2px;row-gap:0}
 .dpl .dpl-status:not(.dpl-speaks){position:absolute;clip-path:inset(50%);width:1px;overflow:hidden}
 @media(height>=560px){
  .dpl .dpl-transport{position:sticky;top:4px;bottom:4px;z-index:2;box-shadow:0 2px 12px #0003}
  .dpl :is(input,select,button,summary){scroll-margin-block:140px}
 }
}
@container dpl-card (width>=480px){.dpl .dpl-tabs button{flex:0 1 auto;padding:0 12px;font-size:14px}}
@container dpl-card (width<420px){
 .dpl :is(.dpl-transport,.dpl-chart) .dpl-inline label{position:absolute;clip-path:inset(50%);width:1px;overflow:hidden}
 .dpl .dpl-chart .dpl-row{flex-wrap:nowrap}
 .dpl .dpl-legend li{flex-wrap:wrap;row-gap:0;align-content:start;line-height:1.15}
 .dpl .dpl-legend small:not(:empty){flex:100%}
 .dpl .dpl-plot{min-height:180px}
 .dpl .dpl-ponds select{appearance:none;width:6.3em;padding:0 4px;text-align:center;text-overflow:ellipsis}
 .dpl .dpl-tools span{padding:0 6px;font-size:13px}
 .dpl .dpl-seed>small{order:1;flex-basis:100%}
}
@container dpl (width>=680px){
 .dpl .dpl-layout{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,1fr);gap:10px;padding:12px}
 .dpl .dpl-layout>:not(.dpl-ponds,.dpl-charts){grid-column:1/-1}
 .dpl .dpl-briefing{grid-template-columns:repeat(auto-fit,minmax(40%,1fr));padding-top:2px}
 .dpl .dpl-twins{grid-template-columns:minmax(0,.36fr) minmax(0,.64fr)}
 .dpl .dpl-twins .dpl-views{grid-template-columns:1fr}
 .dpl .dpl-twins .dpl-badge{position:absolute;z-index:1;top:6px;left:6px;padding:2px 9px 2px 2px;border-radius:12px;background:var(--dpl-card);pointer-events:none}
 .dpl .dpl-transport{grid-template-columns:auto 1fr auto;column-gap:16px}
 .dpl .dpl-timeline{grid-area:auto}
 .dpl .dpl-status{min-height:calc(var(--dpl-target) - 6px)}
 .dpl .dpl-sweep{grid-template-columns:minmax(0,300px) minmax(0,1fr)}
 .dpl .dpl-share{grid-template-columns:1fr 1fr}
 .dpl .dpl-empty{display:grid}
}`;

export const LAB_STYLES = BASE + CONTROLS + PARTS + CHART + SIZES;
