import ts from 'typescript';

/** Stands in for a `${}` hole while the text round it is squeezed. */
const HOLE = '§';

function squeeze(glsl: string): string {
  return glsl
    .replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => (comment.includes(HOLE) ? `${comment}\0` : ' '))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => {
      // A directive needs a line of its own, and so may whatever fills a hole that has one.
      if (line.startsWith('#') || line === HOLE || line.includes('\0'))
        return `\n${line.replaceAll('\0', '')}\n`;
      return `${line} `;
    })
    .join('')
    .replace(/^(?!#).*$/gm, (code) =>
      code
        .replace(/\s+/g, ' ')
        .replace(/ ?([{}()[\],;=*/<>?:&|!]) ?/g, '$1')
        // `a - -b` must not become `a--b`, and a hole may hold a negative number.
        .replace(/(?<![+-]) ([+-])/g, '$1')
        .replace(/([+-]) (?![+§-])/g, '$1'),
    )
    .replace(/\n+/g, '\n');
}

/** Strips comments and spare white space from each template string that is marked with a `glsl` comment. */
export function minifyGlsl(source: string, path: string): string {
  if (!source.includes('/* glsl */')) return source;
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);

  function print(node: ts.Node): string {
    const isTemplate = ts.isTemplateExpression(node) || ts.isNoSubstitutionTemplateLiteral(node);
    if (isTemplate && /\/\* glsl \*\/\s*$/.test(source.slice(node.pos, node.getStart()))) {
      const spans = ts.isTemplateExpression(node) ? [...node.templateSpans] : [];
      const texts = [ts.isTemplateExpression(node) ? node.head : node, ...spans.map((span) => span.literal)];
      const glsl = squeeze(texts.map((part) => part.text).join(HOLE)).replace(/[\\`]/g, '\\$&');
      return ` \`${glsl.replaceAll(HOLE, () => `\${${print(spans.shift()!.expression)}}`)}\``;
    }
    let [text, from] = ['', node.pos];
    node.forEachChild((child) => {
      text += source.slice(from, child.pos) + print(child);
      from = child.end;
    });
    return text + source.slice(from, node.end);
  }
  return print(file);
}
