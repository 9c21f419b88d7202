import { Random } from '../../../core/random';
import type { Synth } from './synth';

/** Where and when a sound is made. */
interface Cue {
  at: number;
  pan: number;
  /** Of the duck, koi or pellet. */
  id: number;
}

export type Effect = (synth: Synth, cue: Cue, random: Random) => void;

function curve(pitchAt: (progress: number) => number): number[] {
  return Array.from({ length: 64 }, (_, i) => pitchAt(i / 63));
}

/** A bubble rings at a pitch that rises as it nears the surface, which is the sound of a drop in water. */
export function bubble(synth: Synth, at: number, pan: number, pitch: number, level: number): void {
  synth.play({ at, pan, level, pitch: curve((t) => pitch * (1 + 1.5 * t)), attack: 0.006, fade: 0.17 });
}

export function plop(pitch: number, level: number): Effect {
  return (synth, { at, pan }, random) => {
    bubble(synth, at, pan, pitch * random.between(0.85, 1.2), level);
    bubble(synth, at + random.between(0.06, 0.11), pan, pitch * random.between(1.5, 2), level / 4);
  };
}

/** Slurred notes and now and then a closing trill. Each chief has a call of its own, and never sings it quite alike. */
export const whistle: Effect = (synth, { at, pan, id }, random) => {
  const voice = new Random(id, 'whistle');
  const base = voice.between(1650, 2150) * random.between(0.97, 1.03);
  // A chief whistles every few seconds, which would tire the ear at one level.
  const level = random.between(0.03, 0.065);
  const slurs = 1 + voice.below(2);
  for (let slur = 0; slur < slurs; slur++) {
    const rise = voice.between(0.25, 0.5);
    const hold = voice.between(0.04, 0.08) * random.between(0.85, 1.15);
    const pitch = curve((t) => base * (0.85 + rise * Math.sin(t * 2.1)));
    synth.play({ at, pan, pitch, level, attack: 0.025, hold, fade: 0.08 });
    at += hold + 0.115;
  }
  if (random.next() < 0.55) return;
  const fall = voice.between(0.12, 0.35);
  const warble = voice.between(45, 65);
  const pitch = curve((t) => base * (1.35 - fall * t + 0.045 * t * Math.sin(t * warble)));
  synth.play({ at, pan, pitch, level, attack: 0.03, hold: random.between(0.1, 0.17), fade: 0.2 });
};

export const peep: Effect = (synth, { at, pan }, random) => {
  for (const delay of [0.45, 0.6]) {
    const base = random.between(2700, 3100);
    const pitch = curve((t) => base * (1 + 0.2 * Math.sin(t * 4)));
    synth.play({ at: at + delay, pan, pitch, level: 0.025, attack: 0.015, hold: 0.02, fade: 0.07 });
  }
};

/** Bells in the music's key, one after another. */
export function bells(pitches: number[], gap: number, level: number): Effect {
  return (synth, { at, pan }) =>
    pitches.forEach((pitch, i) =>
      synth.play({ at: at + i * gap, pan, pitch, level, attack: 0.01, fade: 1.6 }),
    );
}
