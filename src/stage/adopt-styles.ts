const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const adopted = new WeakMap<Node, Set<string>>();

/**
 * Adds CSS to the document or shadow root that holds an element, once. A constructed sheet passes a strict
 * content security policy, which a style element does not, and unlike inline styles it gives way to `::part`.
 */
export function adoptStyles(element: Element, css: string): void {
  const page = element.ownerDocument;
  const root = element.getRootNode() as Document | ShadowRoot;
  // jsdom has no constructed sheets.
  if (!page.defaultView || !root.adoptedStyleSheets) return;
  adopted.set(root, (adopted.get(root) ?? new Set<string>()).add(css));
  const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(page, known.set(css, sheet));
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** A shadow root loses its sheets when it moves to another document. This gives them back. */
export function adoptStylesAgain(element: Element): void {
  for (const css of adopted.get(element.getRootNode()) ?? []) adoptStyles(element, css);
}
