// Runs before a page's own scripts. Every frame claims to be 1/60 s after the last, however long software
// drawing really took, so that each library does a 60 Hz frame's work.
const realFrame = window.requestAnimationFrame.bind(window);
const meters = (window.meters = { frames: 0, draws: 0, lastTime: -1, goal: 0, done: () => {} });

window.requestAnimationFrame = (callback) =>
  realFrame((time) => {
    if (time !== meters.lastTime && ++meters.frames === meters.goal) meters.done();
    meters.lastTime = time;
    callback((meters.frames * 1000) / 60);
  });

window.afterFrames = (count) =>
  new Promise((done) => Object.assign(meters, { goal: meters.frames + count, done }));

for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...given) {
    meters.draws++;
    // One instance costs the main thread as much as 10,000, and spares software WebGL seconds a frame.
    if (name.endsWith('Instanced')) given[given.length - 1] = Math.min(1, given.at(-1));
    draw.apply(this, given);
  };
}
