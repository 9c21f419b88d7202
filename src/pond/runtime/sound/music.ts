import { clamp } from '../../../core/maths';
import type { Random } from '../../../core/random';
import type { Synth } from './synth';

/** Notes are semitones from the D above middle C. No two of a pentatonic scale clash. */
const SCALE = [-3, 0, 2, 4, 7, 9, 12, 14, 16, 19];
const CHORDS = [
  [-12, -5, 4],
  [-15, -8, 0],
  [-19, -12, -3],
  [-17, -10, 2],
  [-10, -3, 0],
];
const NOTE_BEATS = [1, 1, 1, 2, 2, 3];

export const hertz = (note: number): number => 293.66 * 2 ** (note / 12);

interface Step {
  /** Places along the scale. */
  leap: number;
  beats: number;
}

/**
 * Slow chords under a thumb piano. Each phrase varies the one before or starts afresh, at a drifting
 * tempo and on a clock apart from the chords', so there is no bar at which it could come round again.
 */
export class Music {
  private chordAt = 0;
  private chord = 1;
  private phraseAt = 1.5;
  private motif: Step[] = [];
  private beat = 0.42;

  constructor(
    private readonly synth: Synth,
    private readonly random: Random,
  ) {}

  /** Schedules whatever begins before this time. What is already past is skipped. */
  scheduleUntil(time: number): void {
    const now = this.synth.context.currentTime;
    while (this.chordAt < time) this.chordAt = this.playChord(Math.max(this.chordAt, now));
    while (this.phraseAt < time) this.phraseAt = this.playPhrase(Math.max(this.phraseAt, now));
  }

  private playChord(at: number): number {
    const { random } = this;
    const length = random.between(7, 12);
    this.chord = (this.chord + 1 + random.below(CHORDS.length - 1)) % CHORDS.length;
    for (const note of CHORDS[this.chord]) {
      // Two tones a little apart, left and right, swell against each other.
      for (const side of [-1, 1]) {
        const pitch = hertz(note + side * random.between(0.01, 0.05));
        this.synth.play({ at, pitch, level: 0.013, attack: 3, hold: length - 3, fade: 9, pan: side * 0.6 });
      }
    }
    return at + length;
  }

  private playPhrase(at: number): number {
    const { random } = this;
    const step = (): Step => ({
      leap: [-2, -1, -1, 1, 1, 2][random.below(6)],
      beats: NOTE_BEATS[random.below(NOTE_BEATS.length)],
    });
    this.motif =
      this.motif.length && random.next() < 0.55
        ? this.motif.map((kept) => (random.next() < 0.3 ? step() : kept))
        : Array.from({ length: 3 + random.below(5) }, step);
    this.beat = clamp(this.beat + random.between(-0.03, 0.03), 0.34, 0.52);
    let degree = 2 + random.below(5);
    for (const { leap, beats } of this.motif) {
      degree += SCALE[degree + leap] === undefined ? -leap : leap;
      this.pluck(at + random.between(0, 0.025), SCALE[degree], random.between(0.05, 0.085));
      at += beats * this.beat;
    }
    return at + random.between(1.5, 5);
  }

  /** A tine has a round tone, and overtones that die first. */
  private pluck(at: number, note: number, level: number): void {
    const pitch = hertz(note);
    const pan = (note - 8) / 30;
    this.synth.play({ at, pan, pitch, level, attack: 0.008, fade: 3.2 });
    this.synth.play({ at, pan, pitch: pitch * 2, level: level / 5, attack: 0.006, fade: 1.3 });
    this.synth.play({ at, pan, pitch: pitch * 5.4, level: level / 16, attack: 0.003, fade: 0.25 });
  }
}
