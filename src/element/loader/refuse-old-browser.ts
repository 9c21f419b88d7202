/** Throws in a browser whose parser or CSS the widgets would break on. Where nothing is laid out, as under jsdom, it does not. */
export function refuseOldBrowser(): void {
  if (typeof IntersectionObserver === 'undefined') return;
  if (!('adoptedStyleSheets' in document && 'findLast' in Array.prototype))
    throw new Error('This browser is too old. It needs Safari 16.4, Chrome 105, Firefox 121 or later.');
}
