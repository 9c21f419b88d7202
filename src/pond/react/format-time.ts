/** Such as 0:07, or 1:02:03. */
export function formatTime(seconds: number): string {
  const twoDigits = (value: number): string => `${Math.floor(value) % 60}`.padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}
