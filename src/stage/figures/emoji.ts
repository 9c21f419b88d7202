const EMOJI =
  /\p{RI}{2}|(?![\d#*](?!\p{M}))\p{Emoji}[\p{EMod}\p{M}\u{E0020}-\u{E007F}]*(\u200D\p{Emoji}[\p{EMod}\p{M}]*)*/gu;

export const isEmoji = (text: string): boolean => text.match(EMOJI)?.[0] === text;

/** Each emoji of a text that has nothing else in it but spaces and commas. */
export const splitEmoji = (text: string): string[] | null =>
  /^[\s,;]*$/.test(text.replace(EMOJI, '')) ? text.match(EMOJI) : null;
