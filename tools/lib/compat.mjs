// Finds the browser features that the page's sources use, by their paths in MDN's compatibility data.
import { createRequire } from 'node:module';
import ts from 'typescript';

/** @typedef {{feature: string, where: string}} Use */

const DATA = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @type {(feature: string) => import('@mdn/browser-compat-data').CompatStatement | undefined} */
const lookUp = (feature) => feature.split('.').reduce((node, key) => node?.[key], DATA)?.__compat;

/**
 * The first version that has the feature without a flag, or Infinity.
 * @type {(feature: string, browser: string, hasPrefix?: (prefix: string) => boolean) => number}
 */
export function firstVersion(feature, browser, hasPrefix = () => false) {
  const support = /** @type {Record<string, any> | undefined} */ (lookUp(feature)?.support);
  if (!support) throw new Error(`MDN's data has no ${feature}`);
  const versions = [support[browser] ?? []]
    .flat()
    .filter((entry) => !entry.flags && !entry.alternative_name && (!entry.prefix || hasPrefix(entry.prefix)))
    // Partial support counts as removed in the version that completes it.
    .filter((entry) => !entry.version_removed || entry.partial_implementation || entry.prefix)
    .map((entry) => parseFloat(String(entry.version_added).replace('≤', '')));
  return Math.min(...versions.filter(Number.isFinite));
}

/** @type {(type: ts.Type) => string[]} its name and those of all that it extends */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const declared = /** @type {ts.TypeReference} */ (type).target ?? type;
  return [type.symbol?.name ?? '', ...(declared.getBaseTypes() ?? []).flatMap(lineage)];
}

/** @type {(owner: string, member: string) => string[]} where MDN may keep it */
function memberPaths(owner, member) {
  const name = owner
    .replace(/Constructor$|^Readonly/, '')
    .replace(/^(Int|Uint|Float)\d+\w*Array$/, 'TypedArray');
  return [
    ...[member, `${member}_static`, `${member.replace(/^on/, '')}_event`].map((key) => `api.${name}.${key}`),
    `javascript.builtins.${name}.${member}`,
    `webassembly.api.${member}_static`,
  ];
}

/**
 * Globals and members, found by their types. Syntax is esbuild's to lower.
 * @param {string[]} files
 */
export function scriptFeatures(files) {
  const lib = ['lib.esnext.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'];
  const program = ts.createProgram(files, { allowJs: true, lib, types: [], module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();

  /** @type {(owner: ts.Node, member: string) => string[]} */
  const memberOf = (owner, member) => {
    const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
    const names = [...lineage(type), owner.getText()];
    return names.flatMap((name) => memberPaths(name, member));
  };
  /** @type {(node: ts.Node) => string[]} */
  const paths = (node) => {
    if (!ts.isIdentifier(node)) return [];
    const { parent, text } = node;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node)
      return memberOf(parent.expression, text);
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
      return ts.isObjectBindingPattern(parent.parent) ? memberOf(parent.parent, text) : [];
    }
    const source = checker.getSymbolAtLocation(node)?.declarations?.[0]?.getSourceFile();
    if (!source?.isDeclarationFile) return [];
    return [`api.${text}.${text}`, `api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  };

  /** @type {Use[]} */
  const uses = [];
  for (const file of files) {
    const source = /** @type {ts.SourceFile} */ (program.getSourceFile(file));
    /** @param {ts.Node} node */
    const visit = (node) => {
      const feature = paths(node).find(lookUp);
      const line = () => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (feature) uses.push({ feature, where: `${file}:${line()}` });
      ts.forEachChild(node, visit);
    };
    if (!source.isDeclarationFile) visit(source);
  }
  return uses;
}

/** @type {[RegExp, (...names: string[]) => string[]][]} for CSS as Prettier lays it out */
const CSS_PATTERNS = [
  [/^\s*([a-z][a-z-]*):(?: |$)/g, (name) => [`css.properties.${name}`]],
  [/^\s*([a-z][a-z-]*): ([a-z-]+);/g, (name, value) => [`css.properties.${name}.${value}`]],
  [/::?([a-z][a-z-]*)/g, (name) => [`css.selectors.${name}`]],
  [/@([a-z-]+)/g, (name) => [`css.at-rules.${name}`]],
  [/\(([a-z-]+)[:)]/g, (name) => [`css.at-rules.media.${name}`]],
  [/ ([a-z-]+)\(/g, (name) => [`css.types.${name}`, `css.types.color.${name}`, `css.types.gradient.${name}`]],
  [/\ddv(?:h|w)\b/g, () => ['css.types.length.viewport_percentage_units_dynamic']],
  [/\dsv(?:h|w)\b/g, () => ['css.types.length.viewport_percentage_units_small']],
  [/\d([a-z]+)\b/g, (unit) => [`css.types.length.${unit}`]],
];

/** @type {(file: string, text: string) => Use[]} */
export const styleFeatures = (file, text) =>
  text
    .replace(/\/\*.*?\*\//gs, (comment) => comment.replace(/./g, ''))
    .split('\n')
    .flatMap((line, i) =>
      CSS_PATTERNS.flatMap(([pattern, paths]) =>
        [...line.matchAll(pattern)].flatMap(([, ...names]) => paths(...names).filter(lookUp)),
      ).map((feature) => ({ feature, where: `${file}:${i + 1}` })),
    );
