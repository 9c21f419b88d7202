// Runs before a page's own scripts. `started` gives when its first frame was finished, and `tasks` its long tasks.
window.tasks = [];
new PerformanceObserver((list) =>
  window.tasks.push(...list.getEntries().map((task) => task.toJSON())),
).observe({
  type: 'longtask',
});

window.started = new Promise((resolve) => {
  const pause = () => new Promise((resume) => setTimeout(resume));
  let hasDrawn = false;

  /** Asking for a frame costs little. It counts once the driver has drawn it. */
  async function onFirstDraw(context) {
    hasDrawn = true;
    await pause();
    const fence = context.fenceSync?.(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    context.flush?.();
    while (fence && context.getSyncParameter(fence, context.SYNC_STATUS) !== context.SIGNALED) await pause();
    resolve(performance.now());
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
});
