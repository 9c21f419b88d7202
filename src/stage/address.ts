/** The address that this page was opened by, before a router tidied it. Empty once the visitor is on another page. */
export function addressOnArrival(): string {
  const address = performance.getEntriesByType?.('navigation')[0]?.name ?? '';
  return address.split(/[?#]/)[0] === location.href.split(/[?#]/)[0] ? address : '';
}
