// Runs before a page's own scripts. `tasks` lists its long tasks. `sent` gives when the script of its first frame
// had run, and `finished` when the driver had drawn that frame.
window.tasks = [];
new PerformanceObserver((list) =>
  window.tasks.push(...list.getEntries().map((task) => task.toJSON())),
).observe({
  type: 'longtask',
});

{
  const [sent, finished] = [Promise.withResolvers(), Promise.withResolvers()];
  Object.assign(window, { sent: sent.promise, finished: finished.promise });
  const pause = () => new Promise((resume) => setTimeout(resume));
  let hasDrawn = false;

  async function onFirstDraw(context) {
    hasDrawn = true;
    await pause();
    // Nor is what nobody can see.
    if (context.canvas.checkVisibility?.({ visibilityProperty: true }) === false) return (hasDrawn = false);
    sent.resolve(performance.now());
    const fence = context.fenceSync?.(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    context.flush?.();
    while (fence && context.getSyncParameter(fence, context.SYNC_STATUS) !== context.SIGNALED) await pause();
    finished.resolve(performance.now());
  }

  const CALLS = [
    [WebGL2RenderingContext, ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']],
    [CanvasRenderingContext2D, ['fill']],
    [OffscreenCanvasRenderingContext2D, ['fill']],
  ];
  for (const [{ prototype }, names] of CALLS) {
    for (const name of names) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        // What goes into a texture is not yet a frame.
        if (!hasDrawn && !this.getParameter?.(this.FRAMEBUFFER_BINDING)) void onFirstDraw(this);
        draw.apply(this, args);
      };
    }
  }
}
