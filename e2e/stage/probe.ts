/** Runs in the page before anything else, and counts what a widget asks of the browser. */
export function installProbe() {
  const nativeFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  const contexts = [];
  let nextId = 1;
  let nativePending = false;
  let hidden = false;

  function flush(now) {
    probe.now = now;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  }

  function pump() {
    if (nativePending || probe.byHand) return;
    nativePending = true;
    nativeFrame((now) => {
      nativePending = false;
      if (!probe.byHand) flush(now);
    });
  }

  const probe = {
    now: 0,
    byHand: false,
    requests: 0,
    draws: 0,
    audio: [],
    violations: [],
    contextsMade: () => contexts.length,
    liveContexts: () => contexts.filter((held) => held.deref()?.isContextLost() === false).length,
    framesWaiting: () => waiting.size,
    /** Stops the browser's frames, and runs this many as a screen of this rate would. */
    runFrames(count, hertz = 60) {
      probe.byHand = true;
      const start = probe.now;
      for (let frame = 1; frame <= count; frame++) flush(start + (frame * 1000) / hertz);
    },
    /** Lets the browser's own frames pass, and returns what was requested and drawn in them. */
    async watch(count = 10) {
      const { requests, draws } = probe;
      for (let frame = 0; frame < count; frame++) await new Promise(nativeFrame);
      return { requests: probe.requests - requests, draws: probe.draws - draws };
    },
    setHidden(value) {
      hidden = value;
      document.dispatchEvent(new Event('visibilitychange'));
    },
    /** Counts draw calls but skips them, for tests of many frames that never look at one. */
    skipDrawing: false,
  };
  window.probe = probe;

  window.requestAnimationFrame = (callback) => {
    probe.requests++;
    waiting.set(nextId, callback);
    pump();
    return nextId++;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  Object.defineProperty(document, 'hidden', { get: () => hidden });
  Object.defineProperty(document, 'visibilityState', { get: () => (hidden ? 'hidden' : 'visible') });
  document.addEventListener('securitypolicyviolation', (event) =>
    probe.violations.push(`${event.violatedDirective} ${event.blockedURI} ${event.sourceFile}`),
  );

  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    const isNew = context && kind.startsWith('webgl') && !contexts.some((held) => held.deref() === context);
    if (isNew) contexts.push(new WeakRef(context));
    return context;
  };
  const gl = window.WebGL2RenderingContext?.prototype ?? {};
  for (const name of [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      probe.draws++;
      if (!probe.skipDrawing) draw.apply(this, args);
    };
  }
  window.AudioContext = new Proxy(AudioContext, {
    construct(Native, args) {
      probe.audio.push(new Native(...args));
      return probe.audio.at(-1);
    },
  });
}
