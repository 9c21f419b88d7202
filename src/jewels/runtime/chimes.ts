/** The game's sounds: struck glass, on a scale whose notes all agree. This file loads only when sound is on. */
import type { Voice } from '../../stage/audio';
import type { Firing } from '../model/types';
import { FUSE_MS, startOf } from './clears';
import type { MatchEvent, SessionEvent } from './types';

export interface Chimes extends Voice {
  play(event: SessionEvent): void;
}

const PENTATONIC = [0, 2, 4, 7, 9];
const MIDDLE_HZ = 523.25;
/** Each as a multiple of the pitch, a share of the loudness, and a share of the length. */
const PARTIALS = [
  [1, 1, 1],
  [2, 0.22, 0.5],
  [4.16, 0.08, 0.2],
];

/** A line runs up or down the scale, a blast is a low chord, and a colour clearer sweeps two octaves. */
const FIRINGS = {
  row: { degrees: [3, 4, 5, 6, 7, 8, 9], gap: 0.028, loudness: 0.05, seconds: 0.3 },
  column: { degrees: [9, 8, 7, 6, 5, 4, 3], gap: 0.028, loudness: 0.05, seconds: 0.3 },
  blast: { degrees: [-12, -10, -7, -5], gap: 0.008, loudness: 0.1, seconds: 1.1 },
  color: { degrees: [0, 5, 2, 7, 3, 8, 5, 10, 7, 12], gap: 0.04, loudness: 0.05, seconds: 0.9 },
};
const FANFARE = [0, 2, 3, 5, 3, 5, 7, 8, 10];

export function startChimes(context: BaseAudioContext): Chimes {
  const output = context.createGain();
  output.connect(context.destination);

  /** `degree` counts up the scale from the middle note, and may be below 0. */
  function strike(degree: number, delay: number, loudness: number, seconds: number): void {
    const octave = Math.floor(degree / 5);
    const pitch = MIDDLE_HZ * 2 ** (octave + PENTATONIC[degree - octave * 5] / 12);
    const start = context.currentTime + delay;
    for (const [multiple, share, length] of PARTIALS) {
      const tone = new OscillatorNode(context, { frequency: pitch * multiple });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness * share, start + 0.005);
      envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds * length);
      tone.connect(envelope).connect(output);
      tone.onended = () => envelope.disconnect();
      tone.start(start);
      tone.stop(start + seconds * length);
    }
  }

  function phrase(degrees: number[], gap: number, loudness: number, seconds: number, delay = 0): void {
    degrees.forEach((degree, i) => strike(degree, delay + i * gap, loudness, seconds));
  }

  function fire(firing: Firing): void {
    const { degrees, gap, loudness, seconds } = FIRINGS[firing.special];
    phrase(degrees, gap, loudness, seconds, (startOf(firing) + FUSE_MS) / 1000);
  }

  function clear({ matches, firings, melted, multiplier }: MatchEvent): void {
    // One note a jewel, and each cascade starts higher.
    const count = Math.min(6, Math.max(0, ...matches.map(({ cells }) => cells.length)));
    const first = Math.min(6, (matches[0]?.cascade ?? 0) * 2);
    phrase(
      Array.from({ length: count }, (_, i) => first + i),
      0.055,
      0.11,
      0.9,
    );
    if (multiplier > 1) phrase([first + 5, first + 8], 0.07, 0.04, 0.7, 0.2);
    if (matches.some(({ made }) => made)) phrase([8, 10], 0.09, 0.06, 1.2, 0.25);
    if (melted.length > 0) phrase([13, 11, 14], 0.03, 0.03, 0.12);
    // Each sort of special sounds once, or a long chain would be deafening.
    firings
      .filter((firing, at) => firings.findIndex(({ special }) => special === firing.special) === at)
      .forEach(fire);
  }

  return {
    play(event) {
      if (event.type === 'select' || event.type === 'swap')
        strike(event.type === 'swap' ? 0 : 5, 0, 0.05, 0.15);
      else if (event.type === 'refuse' || event.type === 'noHint') phrase([-6, -7], 0.09, 0.12, 0.25);
      else if (event.type === 'hint') phrase([7, 8], 0.12, 0.05, 0.5);
      else if (event.type === 'shuffle') phrase([4, 2, 5, 1, 3, 0], 0.06, 0.05, 0.4);
      else if (event.type === 'end' && event.result.won) {
        phrase(FANFARE, 0.11, 0.1, 1.4);
        phrase([-5, -2, 0, 2], 0.02, 0.07, 2.4, 0.88);
      } else if (event.type === 'end')
        phrase(event.result.isHighScore ? [0, 2, 3, 5, 7] : [5, 3, 2, 0], 0.16, 0.11, 1.6);
      else if (event.type === 'match') clear(event);
    },
    dispose: () => output.disconnect(),
  };
}
