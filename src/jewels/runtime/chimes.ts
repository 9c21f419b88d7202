/** The game's sounds: struck glass, on a scale whose notes all agree. This file loads only when sound is on. */
import type { Voice } from '../../stage/audio';
import type { SessionEvent } from './types';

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

  function phrase(degrees: number[], gap: number, loudness: number, seconds: number): void {
    degrees.forEach((degree, i) => strike(degree, i * gap, loudness, seconds));
  }

  return {
    play(event) {
      if (event.type === 'select' || event.type === 'swap')
        strike(event.type === 'swap' ? 0 : 5, 0, 0.05, 0.15);
      else if (event.type === 'refuse') phrase([-6, -7], 0.09, 0.12, 0.25);
      else if (event.type === 'hint') phrase([7, 8], 0.12, 0.05, 0.5);
      else if (event.type === 'shuffle') phrase([4, 2, 5, 1, 3, 0], 0.06, 0.05, 0.4);
      else if (event.type === 'end')
        phrase(event.result.isHighScore ? [0, 2, 3, 5, 7] : [5, 3, 2, 0], 0.16, 0.11, 1.6);
      else if (event.type === 'match') {
        // One note a jewel, and each cascade starts higher.
        const count = Math.min(6, Math.max(...event.matches.map(({ cells }) => cells.length)));
        const first = Math.min(6, event.matches[0].cascade * 2);
        phrase(
          Array.from({ length: count }, (_, i) => first + i),
          0.055,
          0.11,
          0.9,
        );
      }
    },
    dispose: () => output.disconnect(),
  };
}
