import type { Random } from '../../../core/random';

interface Tone {
  /** On the context's clock. */
  at: number;
  /** In Hz: one pitch, or a curve that is spread over the whole tone. */
  pitch: number | number[];
  level: number;
  attack: number;
  /** Seconds at full level, between the attack and the fade. */
  hold?: number;
  fade: number;
  /** From -1, left, to 1. */
  pan: number;
}

const ROOM_SECONDS = 2.6;

/** The echo of an open garden: noise that dies away, and dulls as it does. */
function makeEcho(context: BaseAudioContext, random: Random): AudioBuffer {
  const echo = context.createBuffer(2, Math.round(context.sampleRate * ROOM_SECONDS), context.sampleRate);
  for (let channel = 0; channel < 2; channel++) {
    const samples = echo.getChannelData(channel);
    let smoothed = 0;
    for (let i = 0; i < samples.length; i++) {
      const left = 1 - i / samples.length;
      smoothed += (random.between(-1, 1) - smoothed) * (0.05 + 0.3 * left);
      samples[i] = smoothed * left ** 4;
    }
  }
  return echo;
}

/** Plays sine tones, of which every sound but the weather's is made, through an echo and a limiter. */
export class Synth {
  readonly input: GainNode;

  constructor(
    readonly context: BaseAudioContext,
    random: Random,
  ) {
    this.input = new GainNode(context);
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -12,
      knee: 6,
      ratio: 20,
      attack: 0.002,
    });
    const echo = new ConvolverNode(context, { buffer: makeEcho(context, random) });
    this.input.connect(limiter);
    this.input
      .connect(echo)
      .connect(new GainNode(context, { gain: 0.55 }))
      .connect(limiter);
    // The limiter adds gain of its own, which this takes back.
    limiter.connect(new GainNode(context, { gain: 0.6 })).connect(context.destination);
  }

  play({ at, pitch, level, attack, hold = 0, fade, pan }: Tone): void {
    const { context } = this;
    const length = attack + hold + fade;
    const source = new OscillatorNode(context, { frequency: typeof pitch === 'number' ? pitch : pitch[0] });
    if (typeof pitch !== 'number') source.frequency.setValueCurveAtTime(pitch, at, length);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(level, at + attack)
      .setValueAtTime(level, at + attack + hold)
      .exponentialRampToValueAtTime(level / 500, at + length)
      .linearRampToValueAtTime(0, at + length + 0.01);
    const panner = new StereoPannerNode(context, { pan });
    source.connect(envelope).connect(panner).connect(this.input);
    source.onended = () => panner.disconnect();
    source.start(at);
    source.stop(at + length + 0.02);
  }
}
